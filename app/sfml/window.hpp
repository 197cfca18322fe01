#pragma once

#include "app/ui/host/launch.hpp"

namespace gridplay::sfml {

/// Runs the window until it is closed. Throws `MachineError` if there is no display to open it on.
void open_window(ui::Launch launch);

} // namespace gridplay::sfml
