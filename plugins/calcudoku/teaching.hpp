#pragma once

#include "cages.hpp"

namespace calcudoku {

using namespace gridplay;
using namespace gridplay::logic;

inline void teach(Syllabus& syllabus) {
    syllabus.advice = "Start with the cages that can be made in few ways: low and high totals, large "
                      "differences, and products with a 5 or a 7 in them.";
    syllabus.first_size = {4, 4};
    for (const Technique& technique : {large_cage, claimed_by_large}) syllabus.add(technique);
    // For the techniques that few deals need. They are random boards, picked with `gridplay rate`.
    syllabus.practise_on(
        "naked single",
        {.examples = {"6:aa__a_3a__aa_3a__aa_ba_3a_5a__ba4,s2d6a10a8m60s1m8a7m4a11d2d4a9m20a8s1",
                      "6:_a_a_3b_ba__aa__a3_c_4a__a_a_3a_3b,s2m20m24s4a5d3d6m40a15d3m15s1a10d4a5",
                      "6:a_8a4_b__b__ab_a_3a__bab_3a_4,m90m5a3s1a10a10m48m30m12d5a10a5m30s1a6m12",
                      "6:a_c_5a_3b_3aa_a__aa_ba__b_4a_3ba,s2s1m36a7s5m15m20m36m8m6a5d2m20m24m10"}});
    syllabus.practise_on("X-wing",
                         {.examples = {"6:_aa__a__a_4a_9abcaa_3aa_acbb,m24a13d3a11m80a16a10m30d3m20m18d3a7",
                                       "6:a__b__a_4a_4a__a4_a_a_baba3bb_,s2a11m20a13m12a8s1m60a10a5m60m6m24",
                                       "6:_3a_4a4_aa__cdaa_aab_aa_5aa__,m48a4s3s4a14a7a11s1m50a12s2m90a7",
                                       "6:aa_9aa_b_3ba4_a_ac_a_b_3b_3,s3s1s3a11d3d2m90a11m40a9a15a9m18s4"}});
    syllabus.practise_on(
        "supposition",
        {.examples = {"5:aa_a_a_a__a5__a_a5_,s2a8s1m100d3s3a10d3m24d5",
                      "6:ba_a_a_a6_a3b_3a_5b__a_3b_a_,m6m24m40a14d2a11d2m15s3d4d2m180m18s1",
                      "6:_aa_a__a3_3b_a3ba_4a_3a_a3_3a__a,s5s1m90d2a7a7m24d3a16d3m48s2a12a4d2",
                      "6:b_a_a3_a_a3__a_a_aa_aa_4ca_a_aa_a,m10a17s3s1m18a10a4m144a12s1a6s1d3"}});
    syllabus.practise_on(
        "naked triple",
        {.examples = {"6:a_a_4a_acaa__b__aa_3a__a__baa_4a_a_,m12d2a8a16s1m12m60s2m72a11a3s2s2s4d2",
                      "6:_a3__b_b_5ba4_b__a_b_a_a_3a4,a15m15a9a6m72s3a14a6m192m150a7s1",
                      "6:ba_a3_a_bab3a3_5a_3a_3a__b_a,m60m24a10m120m6m24a13a6m60m10a13a9",
                      "6:a__a_6a_13a3cabab_a_aa_ba,a12s3s5s1s3m6a14a7m120a13s1s2m6m6m20"}});
}

} // namespace calcudoku
