#pragma once

#include "../rules.hpp"

#include <deque>
#include <span>

namespace sokoban {

/// Every position that the searches have reached, each once: the boxes in order, and then the player.
class Positions {
public:
    using Id = std::uint32_t;
    static constexpr Id none = UINT32_MAX;

    /// How a position was reached from its parent: by the box on `box` going `way`.
    struct Link {
        Id parent = none;
        int cost = 0;
        Square box = 0;
        Direction way = Direction::up;
        bool by_pulling = false;
    };

    explicit Positions(std::size_t boxes) : length_(boxes + 1) {}

    /// The position's id, and whether it is new.
    std::pair<Id, bool> add(std::span<const Square> position) {
        if (2 * links_.size() >= slots_.size()) grow();
        const std::string_view bytes{reinterpret_cast<const char*>(position.data()), position.size_bytes()};
        const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>{}(bytes));
        std::size_t at = hash & (slots_.size() - 1);
        for (; slots_[at].id != none; at = (at + 1) & (slots_.size() - 1)) {
            if (slots_[at].hash == hash &&
                std::equal(position.begin(), position.end(), (*this)[slots_[at].id].begin()))
                return {slots_[at].id, false};
        }
        if (links_.size() % per_page == 0) pages_.emplace_back().reserve(per_page * length_);
        pages_.back().insert(pages_.back().end(), position.begin(), position.end());
        slots_[at] = {hash, static_cast<Id>(links_.size())};
        links_.emplace_back();
        return {slots_[at].id, true};
    }

    std::span<const Square> operator[](Id id) const {
        return {&pages_[id / per_page][id % per_page * length_], length_};
    }
    Link& link(Id id) { return links_[id]; }

    /// With room for the queues, and for the table to double.
    std::size_t bytes() const {
        return links_.size() * (length_ * sizeof(Square) + sizeof(Link) + 4 * sizeof(Id)) +
               3 * slots_.size() * sizeof(Slot);
    }

private:
    static constexpr std::size_t per_page = 4096;

    struct Slot {
        std::uint32_t hash = 0;
        Id id = none;
    };

    void grow() {
        for (const Slot slot :
             std::exchange(slots_, std::vector<Slot>(std::max<std::size_t>(1024, 2 * slots_.size())))) {
            if (slot.id == none) continue;
            std::size_t at = slot.hash & (slots_.size() - 1);
            while (slots_[at].id != none) at = (at + 1) & (slots_.size() - 1);
            slots_[at] = slot;
        }
    }

    std::size_t length_;
    std::vector<std::vector<Square>> pages_;
    std::deque<Link> links_;
    std::vector<Slot> slots_;
};

} // namespace sokoban
