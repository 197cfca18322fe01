#pragma once

namespace gridplay::core {

/// As under nohup, when a closed terminal must end nothing.
bool ignores_hangups();

/// A shell stops its script only if the program dies of the signal, and not if it merely exits.
[[noreturn]] void die_of(int signal);

} // namespace gridplay::core
