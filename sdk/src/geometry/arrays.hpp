#pragma once

#include <gridplay/values/cell.hpp>

#include <algorithm>
#include <span>
#include <vector>

namespace gridplay::logic {

/// A vector that is indexed by `int`, as cells, facts and rules are numbered.
template <typename T>
class Array : public std::vector<T> {
public:
    Array() = default;
    explicit Array(int count, const T& fill = T{}) : std::vector<T>(static_cast<std::size_t>(count), fill) {}
    Array(std::vector<T> items) : std::vector<T>(std::move(items)) {}

    T& operator[](int index) { return std::vector<T>::operator[](static_cast<std::size_t>(index)); }
    const T& operator[](int index) const {
        return std::vector<T>::operator[](static_cast<std::size_t>(index));
    }
    int count() const { return static_cast<int>(this->size()); }
    void keep_first(int count) { this->erase(this->begin() + count, this->end()); }
    std::span<const T> part(int first, int count) const {
        return {this->data() + first, static_cast<std::size_t>(count)};
    }
};

template <typename Items>
int count_of(const Items& items) {
    return static_cast<int>(std::size(items));
}

template <typename Items, typename Item>
bool lists(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

/// A list for each key, all in one block of memory. They are added to, then sealed, and then read.
template <typename T>
class Lists {
public:
    void add(int key, const T& item) { added_.push_back({key, item}); }

    void seal(int key_count) {
        starts_ = Array<int>(key_count + 2);
        for (const Keyed& keyed : added_) ++starts_[keyed.key + 2];
        for (int key = 2; key < starts_.count(); ++key) starts_[key] += starts_[key - 1];
        items_.resize(added_.size());
        for (const Keyed& keyed : added_) items_[starts_[keyed.key + 1]++] = keyed.item;
        added_ = std::vector<Keyed>{};
    }

    /// The search asks this in its innermost loops.
    [[gnu::always_inline]] std::span<const T> operator[](int key) const {
        return {items_.data() + starts_[key], items_.data() + starts_[key + 1]};
    }

private:
    struct Keyed {
        int key;
        T item;
    };

    std::vector<Keyed> added_;
    Array<int> starts_;
    Array<T> items_;
};

/// A set of small numbers that is emptied in one step.
class Visited {
public:
    explicit Visited(int count) : stamps_(count) {}

    void clear() { ++stamp_; }
    bool has(int index) const { return stamps_[index] == stamp_; }
    /// Returns whether it is new.
    bool add(int index) { return std::exchange(stamps_[index], stamp_) != stamp_; }

private:
    Array<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 1;
};

class UnionFind {
public:
    explicit UnionFind(int count) : parents_(count) {
        for (int item = 0; item < count; ++item) parents_[item] = item;
    }

    int find(int item) {
        while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
        return item;
    }
    /// Returns whether they were apart.
    bool join(int first, int second) {
        const int first_root = find(first);
        const int second_root = find(second);
        parents_[first_root] = second_root;
        return first_root != second_root;
    }
    bool are_joined(int first, int second) { return find(first) == find(second); }

private:
    Array<int> parents_;
};

/// For each cell by its index, those that share a side with it.
Lists<int> neighbours_in(Size size);

} // namespace gridplay::logic
