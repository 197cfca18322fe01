#pragma once

#include "core/activity/calls.hpp"
#include "core/errors.hpp"

#include <gridplay/text/text.hpp>

#include <cstring>
#include <exception>
#include <tuple>

namespace gridplay::core {

/// A plugin's struct at this host's size: what an older plugin lacks is zero, and what a newer one adds is
/// left.
template <typename Struct>
Struct widened(const Struct* theirs) {
    Struct ours{};
    if (theirs == nullptr) return ours;
    std::uint32_t their_size = 0;
    std::memcpy(&their_size, static_cast<const void*>(theirs), sizeof their_size);
    std::memcpy(&ours, static_cast<const void*>(theirs), std::min<std::size_t>(their_size, sizeof ours));
    return ours;
}

inline std::string text_of(const char* text) {
    return text != nullptr ? text : "";
}

/// A plugin that hands over a bad pointer must crash before the host takes the blame, so these read it first.
template <typename Value>
void touch(const Value& /*plain value*/) {}

inline void touch(gp_text text) {
    const volatile char* bytes = text.data;
    if (bytes != nullptr && text.size > 0) static_cast<void>(bytes[0] + bytes[text.size - 1]);
}

inline void touch(const gp_shape* theirs) {
    const gp_shape shape = widened(theirs);
    if (shape.kind == GP_SHAPE_TEXT) touch(shape.text);
    touch(gp_text{reinterpret_cast<const char*>(shape.points), shape.point_count * sizeof(gp_point)});
}

/// An ABI sink whose functions are lambdas, in order. What they throw is held back from the plugin's frames.
template <typename Sink, typename... Functions>
class Callbacks {
public:
    explicit Callbacks(std::exception_ptr& thrown, Functions... functions)
        : thrown_(&thrown), functions_(std::move(functions)...),
          sink_(make_sink(std::index_sequence_for<Functions...>{})) {}
    Callbacks(const Callbacks&) = delete;
    Callbacks& operator=(const Callbacks&) = delete;

    const Sink* get() const { return &sink_; }

private:
    template <std::size_t Index, typename... Arguments>
    static void forward(void* self, Arguments... arguments) {
        auto& callbacks = *static_cast<Callbacks*>(self);
        if (*callbacks.thrown_) return;
        (touch(arguments), ...);
        const InsideCallback inside;
        try {
            std::get<Index>(callbacks.functions_)(arguments...);
        } catch (...) {
            *callbacks.thrown_ = std::current_exception();
        }
    }

    template <std::size_t... Indices>
    Sink make_sink(std::index_sequence<Indices...> /*indices*/) {
        return {sizeof(Sink), this, &forward<Indices>...};
    }

    std::exception_ptr* thrown_;
    std::tuple<Functions...> functions_;
    Sink sink_;
};

/// One call into a plugin. Whatever goes wrong in it comes out as `Error`, `Stopped` or `PluginError`.
class Call {
public:
    explicit Call(std::string_view plugin_name, PluginCall call = {})
        : plugin_name_(plugin_name), call_(call) {}

    template <typename Sink, typename... Functions>
    Callbacks<Sink, Functions...> sink(Functions... functions) {
        return Callbacks<Sink, Functions...>{thrown_, std::move(functions)...};
    }

    auto text_sink(std::string& text) {
        return sink<gp_sink>([&text](gp_text more) { text += from_abi(more); });
    }

    /// Calls an ABI function, adding its last argument: the sink for the cause of a failure.
    template <typename Function, typename... Arguments>
    void run(Function function, Arguments... arguments) {
        std::string why;
        gp_result result = GP_FAILED;
        try {
            const InsidePlugin inside{call_};
            result = function(arguments..., text_sink(why).get());
        } catch (const std::exception& error) {
            why = error.what();
        } catch (...) {
            why = "an unknown exception";
        }
        if (thrown_) std::rethrow_exception(thrown_);
        if (result == GP_OK) return;
        if (result == GP_STOPPED) throw Stopped{};
        if (why.empty()) why = "no reason was given";
        if (result == GP_INVALID) throw Error(why);
        throw PluginError(concat(plugin_name_, " failed: ", why));
    }

private:
    std::string_view plugin_name_;
    PluginCall call_;
    std::exception_ptr thrown_;
};

/// A deleter that hands an object back to its plugin, if that wants it back.
template <typename Object>
auto plugin_deleter(void (*destroy)(Object*), PluginCall call) {
    return [destroy, call](Object* object) {
        const InsidePlugin inside{call};
        if (destroy != nullptr && object != nullptr) destroy(object);
    };
}

} // namespace gridplay::core
