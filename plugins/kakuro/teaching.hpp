#pragma once

#include <gridplay/logic.hpp>

namespace kakuro {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with short runs whose totals are very low or very high. In two cells, 3 can "
                      "only be 1+2, and 17 can only be 8+9.";
    syllabus.merge("naked single", "crossing sums");
    syllabus.merge("hidden single", "needed digit");
    syllabus.rename("naked pair", "naked pair",
                    "Two cells of a run that can hold only the same two digits use them both up. No other "
                    "cell of the run can have them");
    syllabus.rename("naked triple", "naked triple",
                    "Three cells of a run that can hold only three digits between them use all three up. No "
                    "other cell of the run can have them");
    syllabus.practise_on("naked pair", {.examples = {"kakuro/7/7/.P-3-h9maKv3-lD-b-64l3Qv.m....cDeKhBd",
                                                     "kakuro/7/7/Bhl9-f7yB-lh-a-ghl5Sy.-gl.LdV6IFgN8",
                                                     "kakuro/7/7/nF3s.KKn.-fl8gl.3hng-e-s-Gn37RCG3AIL8",
                                                     "kakuro/7/7/Fjmg-..oh-A-s6-C-g3s.-Po..-8m.Af7LP4J",
                                                     "kakuro/7/7/ld-g--4pFdsBel84lE-s-Kp..-bleRJj3BWUf9",
                                                     "kakuro/7/7/p.p.lJjm..jcmg-a--amdel-Tp-Mp6D8JaBIB9"}});
    syllabus.practise_on("naked triple",
                         {.examples = {"kakuro/7/7/49m.H-h-nibs8glc7la-s-Jn..-9m.RHcaWP4",
                                       "kakuro/7/7/6-C-h-h-hhxf-.-elgalh-4-gCx.....c9JGUa",
                                       "kakuro/7/7/g-66l.f-4-nP8sf-6emc-3-s-Gn..-gl..gVFKP9",
                                       "kakuro/7/7/n...n.d-3-a-4hlG7u-dlb-7-..-Bn..-In93KWCeJ7",
                                       "kakuro/7/7/l..-dnc-h-d3sB-aEmh-8-s..-7n..-9l7Bag78NN5a"}});
}

} // namespace kakuro
