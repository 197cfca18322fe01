#pragma once

#include "core/picture/picture.hpp"

#include <gridplay/puzzle/info.hpp>

#include <map>
#include <memory>

namespace gridplay::core {

/// Options as users write them: by key, in text.
using OptionTexts = std::map<std::string, std::string>;

/// "random, or 1 to 100"
std::string range_text(const Option& option);

/// A checked value for each of a puzzle's options.
class OptionValues {
public:
    struct Value {
        Option option;
        std::string text{};
        std::int64_t number = 0;
        std::shared_ptr<const Picture> picture{};
    };

    /// The values as a plugin sees them. It must not outlive them.
    class Abi {
    public:
        /// With `only`, the other keys have no value.
        explicit Abi(const OptionValues& source, const OptionTexts* only = nullptr);
        Abi(const Abi&) = delete;
        Abi& operator=(const Abi&) = delete;

        const gp_options* get() const { return &options_; }

    private:
        static const gp_value* find(void* self, const char* key);

        std::vector<std::pair<std::string_view, gp_value>> values_;
        gp_options options_;
    };

    OptionValues() = default;
    explicit OptionValues(const std::vector<Option>& declared);

    /// Throws an `Error` that gives the nearest key, or the range.
    void set(std::string_view key, std::string_view text);
    /// "key=value"
    void assign(std::string_view assignment);
    /// "key=value key=value"
    void assign_all(std::string_view assignments);
    /// For stored values: skips those that the puzzle no longer takes.
    void restore(const OptionTexts& texts);

    /// An image option shows nothing until its picture is loaded and given here.
    void set_picture(std::string_view key, std::shared_ptr<const Picture> picture);
    std::shared_ptr<const Picture> picture(std::uint32_t handle) const;
    /// Reads the pictures that shape a deal, if that is still to do. Throws `Error`.
    OptionValues with_deal_pictures() const;

    const std::vector<Value>& values() const { return values_; }
    const Value& at(std::string_view key) const { return values_[index_of(key)]; }
    const Value* first_image() const;

    /// Those that differ from their defaults, so that a later option leaves old records where they are.
    OptionTexts deal_options() const { return changed(true); }
    OptionTexts preferences() const { return changed(false); }
    void reset_deal_options();

private:
    std::size_t index_of(std::string_view key) const;
    OptionTexts changed(bool shapes_deal) const;

    std::vector<Value> values_;
};

} // namespace gridplay::core
