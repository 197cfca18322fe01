// The grid reader takes seconds to compile, so it is compiled once, here.

#include <gridplay/reader/grid_reader.hpp>

namespace gridplay::detail {

template Table read_table<>(BoardText, const GridForm&, Marks&);

} // namespace gridplay::detail
