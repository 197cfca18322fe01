// gridplay starts this to do whatever an unknown plugin could crash or hang in.

#include "core/check/check.hpp"
#include "core/plugin/loader.hpp"
#include "core/system/child.hpp"
#include "core/watch/watcher.hpp"

#include <cstdlib>
#include <iostream>

int main(int count, char** arguments) try {
    using namespace gridplay::core;
    begin_as_child();
    const std::string_view job = count > 1 ? arguments[1] : "";
    const std::vector<std::string> words{arguments + std::min(count, 2), arguments + count};
    if (job == "load") {
        report_on_loading(words);
    } else if (job == "try") {
        report_on_loading(words, try_first_steps);
    } else if (job == "check" && words.size() >= 2) {
        report_on_check(words[0], words[1], std::span{words}.subspan(2));
    } else {
        std::cerr << "This is a part of gridplay, which starts it as it needs to.\n";
        return 2;
    }
    // The plugins' own clean-up is not being tried.
    std::_Exit(0);
} catch (...) {
    return 1;
}
