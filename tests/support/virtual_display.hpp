#pragma once

#include "tests/support/process.hpp"
#include "tests/support/sandbox.hpp"

#include <gridplay/values/geometry.hpp>

namespace gridplay::test {

/// An X server of this test's own.
class VirtualDisplay {
public:
    VirtualDisplay();
    ~VirtualDisplay();

    /// "DISPLAY=:N", to go before a program's name.
    const std::string& variable() const { return variable_; }

private:
    Process server_;
    std::string variable_;
};

/// The real program in a real window, driven by xdotool.
class RealWindow {
public:
    /// `before` goes in front of the program: variables, or a program that runs it.
    RealWindow(const VirtualDisplay& display, const std::vector<std::string>& flags,
               const std::vector<std::string>& before = {}, const Path& binary = program);

    Process& process() { return process_; }
    /// After the program has opened another in its place.
    void find_again();
    std::string title() const;
    bool comes_to_be_titled(std::string_view part) const;

    void click(Point pixel, int button = 1) const;
    void drag(Point from, Point to) const;
    /// As xdotool names them: "ctrl+z", "Left".
    void press(const std::vector<std::string>& keys) const;
    void type(const std::string& text) const;
    void resize(Size pixels) const;
    /// With Ctrl+Q.
    Finished quit();

private:
    std::string xdotool(std::vector<std::string> words) const;
    void point_at(Point pixel) const;

    std::string display_;
    Process process_;
    std::string id_;
};

} // namespace gridplay::test
