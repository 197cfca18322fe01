#include "geometry/arrays.hpp"

#include <gridplay/logic/dealing/random_shapes.hpp>
#include <gridplay/values/grid.hpp>

namespace gridplay::logic {

namespace {

using Room = std::vector<Cell>;

/// Adds random cells beside the room that pass the test, until it has enough or none is left.
void grow(Room& room, Size size, int cells, Rng& rng, const CellTest& can_take,
          const std::function<void(Cell)>& take) {
    Array<Cell> rim = beside(size, room.front());
    while (count_of(room) < cells && !rim.empty()) {
        std::swap(rim[rng.below(rim.count())], rim.back());
        const Cell cell = rim.back();
        rim.pop_back();
        if (!can_take(cell)) continue;
        take(cell);
        room.push_back(cell);
        for (const Cell next : beside(size, cell)) rim.push_back(next);
    }
}

Room room_with(const Board& board, const Rooms& rooms, Cell start) {
    Room room{start};
    for (std::size_t done = 0; done < room.size(); ++done) {
        for (const Direction way : directions) {
            const Cell next = room[done].step(way);
            if (!rooms.has_wall(board, room[done], way) && !lists(room, next)) room.push_back(next);
        }
    }
    return room;
}

} // namespace

std::vector<Cell> random_region(Size size, int cells, Rng& rng, bool is_thin) {
    Grid<bool> is_in{size};
    Room region{rng.cell(size)};
    is_in[region.front()] = true;
    const auto fills_a_square = [&](Cell cell) {
        return std::any_of(directions.begin(), directions.end(), [&](Direction way) {
            return is_in.get(cell.step(way)) && is_in.get(cell.step(turned(way))) &&
                   is_in.get(cell.step(way).step(turned(way)));
        });
    };
    grow(
        region, size, cells, rng,
        [&](Cell cell) { return !is_in[cell] && !(is_thin && fills_a_square(cell)); },
        [&](Cell cell) { is_in[cell] = true; });
    return region;
}

std::vector<std::vector<Cell>> random_rooms(std::vector<Cell> cells, int least, int most, Rng& rng) {
    constexpr int no_cell = -2;
    constexpr int no_room = -1;
    Size size;
    for (const Cell cell : cells)
        size = {std::max(size.width, cell.column + 1), std::max(size.height, cell.row + 1)};
    Grid<int> room_at{size, no_cell};
    for (const Cell cell : cells) room_at[cell] = no_room;

    Array<Room> rooms;
    rng.shuffle(cells);
    for (const Cell start : cells) {
        if (room_at[start] != no_room) continue;
        const int number = room_at[start] = rooms.count();
        grow(
            rooms.emplace_back(1, start), size, rng.between(least, most), rng,
            [&](Cell cell) { return room_at[cell] == no_room; }, [&](Cell cell) { room_at[cell] = number; });
    }
    // One that was hemmed in too soon joins its smallest neighbour.
    for (int number = 0; number < rooms.count(); ++number) {
        if (count_of(rooms[number]) >= least) continue;
        std::optional<int> smallest;
        for (const Cell cell : rooms[number]) {
            for (const Cell next : beside(size, cell)) {
                const int other = room_at[next];
                if (other >= 0 && other != number &&
                    (!smallest || rooms[other].size() < rooms[*smallest].size()))
                    smallest = other;
            }
        }
        if (!smallest) continue;
        for (const Cell cell : std::exchange(rooms[number], {})) {
            room_at[cell] = *smallest;
            rooms[*smallest].push_back(cell);
        }
    }
    std::erase(rooms, Room{});
    return rooms;
}

std::vector<std::vector<Cell>> rooms_round(Size size, std::vector<std::vector<Cell>> seeds, Rng& rng) {
    Array<Room> rooms = std::move(seeds);
    Grid<bool> is_taken{size};
    Array<Array<Cell>> rims(rooms.count());
    std::vector<int> turns; // A room grows as often as it is listed.
    for (int room = 0; room < rooms.count(); ++room) {
        for (const Cell cell : rooms[room]) {
            is_taken[cell] = true;
            for (const Cell next : beside(size, cell)) rims[room].push_back(next);
        }
        turns.insert(turns.end(), rng.pick(std::array<std::size_t, 4>{1, 2, 6, 12}), room);
    }
    while (!turns.empty()) {
        const int room = rng.pick(turns);
        Array<Cell>& rim = rims[room];
        std::erase_if(rim, [&](Cell cell) { return is_taken[cell]; });
        if (rim.empty()) {
            std::erase(turns, room);
            continue;
        }
        const Cell cell = rooms[room].emplace_back(rng.pick(rim));
        is_taken[cell] = true;
        for (const Cell next : beside(size, cell)) rim.push_back(next);
    }
    return rooms;
}

bool shift_wall(Board& board, const Rooms& rooms, Cell cell, Rng& rng) {
    const Size size = board.size();
    const Room own = room_with(board, rooms, cell);
    const Room outside = those_where(beside(size, cell), [&](Cell next) { return !lists(own, next); });
    const auto is_marked = [&](Cell each) { return board.value(each) == marked; };
    if (outside.empty() || is_marked(cell)) return false;

    Grid<bool> is_left{size};
    for (const Cell each : own) is_left[each] = each != cell;
    Room kept;
    Room grown = room_with(board, rooms, rng.pick(outside));
    grown.push_back(cell);
    for (const Room& part : pieces_where(size, [&](Cell each) { return is_left[each]; })) {
        if (count_where(part, is_marked) == 0) {
            grown.insert(grown.end(), part.begin(), part.end());
        } else if (!std::exchange(kept, part).empty()) {
            return false;
        }
    }
    if (!kept.empty()) rooms.put(board, {kept, grown});
    return !kept.empty();
}

std::vector<std::vector<Cell>> recut_rooms(Board& board, const Rooms& rooms, Cell cell, int least, int most,
                                           Rng& rng) {
    Room cells = room_with(board, rooms, cell);
    const Cell next = rng.pick(beside(board.size(), rng.pick(cells)));
    if (!lists(cells, next)) {
        for (const Cell other : room_with(board, rooms, next)) cells.push_back(other);
    }
    std::vector<Room> cut = random_rooms(std::move(cells), least, most, rng);
    for (Room& room : cut) std::sort(room.begin(), room.end());
    rooms.put(board, cut);
    return cut;
}

std::vector<std::vector<Cell>> random_rectangles(Size size, int most, Rng& rng) {
    constexpr int tries_for_a_room = 20;
    std::vector<Room> rooms;
    Grid<bool> is_taken{size};
    const auto is_free = [&](Cell cell) { return !is_taken.get(cell, true); };
    for (const Cell corner : size.cells()) {
        if (is_taken[corner]) continue;
        // Those of one cell, and long thin ones, come only where nothing else fits.
        const int width_left = count_of(run(size, corner, Direction::right, is_free)) + 1;
        const int height_left = size.height - corner.row;
        Size shape{1, 1};
        for (int tries = 0; tries < tries_for_a_room; ++tries) {
            const int longest = static_cast<int>(std::sqrt(most)) + 1;
            const Size tried{rng.between(1, std::min(width_left, longest)),
                             rng.between(1, std::min(height_left, longest))};
            if (tried.area() > most || tried.area() == 1) continue;
            shape = tried;
            const bool leaves_a_sliver = width_left - shape.width == 1 || height_left - shape.height == 1;
            const bool is_plain = !leaves_a_sliver && std::min(shape.width, shape.height) > 1;
            if (is_plain || rng.below(4) == 0) break;
        }
        rooms.push_back(block(corner, shape, "", 0).cells);
        for (const Cell cell : rooms.back()) is_taken[cell] = true;
    }
    return rooms;
}

} // namespace gridplay::logic
