#pragma once

#include <gridplay/puzzle/puzzle.hpp>

#include <limits>

// The positions that a search has reached, each once, numbered in the order that they came.
namespace gridplay::detail {

struct PositionNumber {
    std::uint32_t number;
    bool is_new;
};

/// A hash table that keeps each key's hash beside its number, so that most keys are never looked at again.
class NumberTable {
public:
    template <typename IsSame>
    PositionNumber add(std::uint32_t hash, IsSame is_same) {
        if (2 * std::size_t{count_} >= slots_.size()) grow();
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = hash & mask;
        for (; slots_[at].number != none; at = (at + 1) & mask) {
            if (slots_[at].hash == hash && is_same(slots_[at].number)) return {slots_[at].number, false};
        }
        slots_[at] = {hash, count_};
        return {count_++, true};
    }

    /// Starts to fetch the slot from memory, so that the waits for several can overlap.
    void prefetch(std::uint32_t hash) const { __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]); }

    /// With room to double.
    std::size_t bytes() const { return 3 * slots_.size() * sizeof(Slot); }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t number = none;
    };

    void grow() {
        std::vector<Slot> larger(2 * slots_.size());
        for (const Slot slot : slots_) {
            if (slot.number == none) continue;
            std::size_t at = slot.hash & (larger.size() - 1);
            while (larger[at].number != none) at = (at + 1) & (larger.size() - 1);
            larger[at] = slot;
        }
        slots_ = std::move(larger);
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::uint32_t count_ = 0;
};

/// Canonical texts. They need nothing from the author, and lie in pages, which are freed at once on a stop.
class TextKeys {
public:
    static std::uint32_t hash(std::string_view text) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>{}(text));
    }

    void push_back(std::string_view text) {
        if (pages_.empty() || pages_.back().size() + text.size() > page_size) {
            pages_.emplace_back().reserve(std::max(page_size, text.size()));
            page_bytes_ += pages_.back().capacity();
        }
        pages_.back() += text;
        ends_.push_back({static_cast<std::uint32_t>(pages_.size() - 1),
                         static_cast<std::uint32_t>(pages_.back().size())});
    }

    std::string_view operator[](std::uint32_t number) const {
        const End end = ends_[number];
        const std::uint32_t start =
            number > 0 && ends_[number - 1].page == end.page ? ends_[number - 1].offset : 0;
        return {pages_[end.page].data() + start, end.offset - start};
    }

    std::size_t bytes() const { return page_bytes_ + ends_.capacity() * sizeof(End); }

private:
    static constexpr std::size_t page_size = 1 << 16;

    struct End {
        std::uint32_t page;
        std::uint32_t offset;
    };

    std::vector<std::string> pages_;
    std::size_t page_bytes_ = 0;
    std::vector<End> ends_;
};

/// The puzzle's own `search_key`.
struct NumberKeys : std::vector<std::uint64_t> {
    static std::uint32_t hash(std::uint64_t key) { return static_cast<std::uint32_t>(Rng{key}.next()); }
    std::size_t bytes() const { return capacity() * sizeof(std::uint64_t); }
};

template <typename P>
class Positions {
    using Keys = std::conditional_t<HasSearchKey<P>, NumberKeys, TextKeys>;

public:
    struct Key {
        std::conditional_t<HasSearchKey<P>, std::uint64_t, std::string> value{};
        std::uint32_t hash = 0;
    };

    Key key_of(const BoardOf<P>& board) const {
        Key key{value_of(board)};
        key.hash = Keys::hash(key.value);
        table_.prefetch(key.hash);
        return key;
    }

    PositionNumber add(const Key& key) {
        const PositionNumber added =
            table_.add(key.hash, [&](std::uint32_t number) { return keys_[number] == key.value; });
        if (added.is_new) keys_.push_back(key.value);
        return added;
    }

    std::size_t bytes() const { return table_.bytes() + keys_.bytes(); }

private:
    static decltype(Key::value) value_of(const BoardOf<P>& board) {
        if constexpr (HasSearchKey<P>) {
            return P::search_key(board);
        } else {
            return P::write_board(board);
        }
    }

    NumberTable table_;
    Keys keys_;
};

} // namespace gridplay::detail
