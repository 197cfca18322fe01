#include "tests/support/oversized.hpp"

#include <gridplay/text/text.hpp>

namespace gridplay::test {

namespace {

std::string repeated(std::string_view piece, std::size_t count) {
    std::string text;
    text.reserve(piece.size() * count);
    for (std::size_t made = 0; made < count; ++made) text += piece;
    return text;
}

} // namespace

std::vector<Oversized> oversized_commands(const Sandbox& sandbox) {
    using namespace std::string_literals;
    constexpr std::size_t mebibyte = 1 << 20;
    std::vector<Oversized> commands{
        {{"apply", "-p", "fifteen", "1 2/0 3", "U99999999999"}, "move 1"},
        {{"apply", "-p", "loopover", "2 1/3 4", "r1R16777217"}, "16777216"},
        {{"apply", "-p", "loopover", "2 1/3 4", "r1R16777216 r1R"}, "16777216"},
        {{"apply", "-p", "sokoban", "#####|#@$.#|#####", "99999999999r"}, "move 1"},
        {{"solve", "-p", "sokoban", "99999999999#|#@$.#|5#"}, "100"},
        {{"solve", "-p", "fifteen", "99999x99999:1,2,3,0"}, "100x100"},
        {{"solve", "-p", "lights-out", "99999x99999:0,0"}, "4096x4096"},
        {{"solve", "-p", "nonogram", "99999x99999:1/1"}, "100x100"},
        {{"new", "-p", "lights-out", "--size", "4097"}, "4096x4096"},
        {{"solve", "-p", "fifteen", "--file", "/dev/zero"}, "64 MiB"},
        {{"render", "-p", "fifteen", "1 2/0 3", "--image", "/dev/zero"}, "not a PNG"}};
    const auto add = [&](std::vector<std::string> words, const std::string& bytes, const char* message) {
        words.push_back(sandbox.write(concat("input-", commands.size()), bytes));
        commands.push_back({std::move(words), message});
    };
    add({"solve", "-p", "lights-out", "--file"}, repeated("1", 64 * mebibyte + 1), "64 MiB");
    add({"solve", "-p", "lights-out", "--batch", "--file"}, repeated("1", 64 * mebibyte + 1), "64 MiB");
    add({"solve", "-p", "lights-out", "--file"}, repeated(repeated("1", 4097) + '\n', 4097), "4096");
    add({"solve", "-p", "fifteen", "--file"}, repeated(repeated("1 ", 101) + '\n', 101), "100");
    add({"render", "-p", "fifteen", "1 2/0 3", "--image"}, "GIF89a\x30\x75\x30\x75\0\0\0"s, "over the limit");
    add({"solve", "-p", "sokoban", "--file"}, repeated("\x80", 60 * mebibyte), "not UTF-8");
    add({"solve", "-p", "sokoban", "--level", "1", "--file"},
        repeated("99#|#@$.94-#|96(#97-#|)99#\n\n", 99'000), "64 MiB");
    add({"play", "--load"}, repeated("[", 60 * mebibyte), "nested too deeply");
    add({"play", "--load"}, '[' + repeated("0,", 30 * mebibyte), "too many values");
    for (const std::string_view piece : {"1 ", "1\n", "[", "<td>"}) {
        const Path flood =
            sandbox.write(concat("input-", commands.size()), repeated(piece, 60 * mebibyte / piece.size()));
        for (const char* puzzle : {"fifteen", "lights-out", "loopover", "nonogram", "sokoban"})
            commands.push_back({{"solve", "-p", puzzle, "--file", flood}, flood.filename()});
    }
    return commands;
}

Finished run_capped(std::vector<std::string> words, std::string_view input) {
    words.insert(words.begin(), program);
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes for themselves.
    words.insert(words.begin(), {"prlimit", "--as=536870912"});
#endif
    return run(std::move(words), input);
}

} // namespace gridplay::test
