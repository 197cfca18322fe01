#include "core/text/decode.hpp"
#include "core/text/escape.hpp"
#include "core/text/wording.hpp"
#include "tests/support/process.hpp"
#include "tests/support/puzzles.hpp"

#include <gmock/gmock.h>

namespace gridplay::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Decode, EveryUsualEncodingGivesTheSameText) {
    for (const std::string& bytes :
         {"1 é"s, "\xEF\xBB\xBF"s + "1 é", "\xFF\xFE"s + "1\0 \0\xE9\0"s, "\xFE\xFF\0"s + "1\0 \0\xE9"s,
          "\xFF\xFE\0\0"s + "1\0\0\0 \0\0\0\xE9\0\0\0"s, "\0\0\xFE\xFF\0\0\0"s + "1\0\0\0 \0\0\0\xE9"s,
          "1 \xE9"s}) {
        EXPECT_EQ(core::decode_file(bytes), "1 é");
    }
    EXPECT_EQ(core::decode_file("\x93so\x94"), "“so”");
    EXPECT_EQ(core::decode_file("so\x85"), "so…");
    for (const std::string& text : {""s, "1"s, "■□\x1A"s, "BM 1"s, "P1\n2 2\n0 1\n1 0\n"s})
        EXPECT_EQ(core::decode_file(text), text);
}

TEST(Decode, ALongTextMayShowItsEncodingOnlyAtItsEnd) {
    const std::string start(100'000, 'a');
    EXPECT_EQ(core::decode_file(start + "é"), start + "é");
    EXPECT_EQ(core::decode_file(start + "\xE9."), start + "é.");
}

TEST(Decode, WhatIsNotTextIsRefused) {
    const auto refusal_of = [](const std::string& bytes) {
        return failure_of([&] { core::decode_file(bytes); });
    };
    EXPECT_THAT(refusal_of("abc\0\0"s), HasSubstr("byte 4"));
    EXPECT_THAT(refusal_of("1\0 \0"s + "2\0"s), HasSubstr("byte-order mark"));
    EXPECT_THAT(refusal_of("\xFF\xFE"s + "1\0x"s), HasSubstr("byte 5"));
    EXPECT_THAT(refusal_of("%PDF-1.7"), HasSubstr("PDF"));
    EXPECT_THAT(refusal_of("{\\rtf1 1 2 3"), HasSubstr("Rich Text"));
    EXPECT_THAT(refusal_of(read_bytes(source_folder / "docs/images/play.png")), HasSubstr("PNG"));
    EXPECT_THAT(refusal_of(run({"gzip"}, "1 2/0 3").out),
                testing::AllOf(HasSubstr("gzip"), HasSubstr("CSV")));
}

TEST(Decode, AnUnknownByteIsMarkedAndTheRestIsKept) {
    EXPECT_EQ(core::decode_text("\x81 \xE9"), "\uFFFD é");
    EXPECT_EQ(core::decode_text("\xEF\xBB\xBF#\xE9"), "#é");
    // Shift JIS, in which a character's second byte may be one of ASCII's.
    EXPECT_EQ(TextPuzzle{"sokoban"}.read(core::decode_file("; \x88\xEA\x81\x40\n#####\n#@$.#\n#####\n")),
              "#####|#@$.#|#####");
}

TEST(Escape, EachKindOfOutputStaysText) {
    EXPECT_EQ(core::printable("a\x1B[31mb\x07\xC2\x9B\tc\xFF é\n"), "a[31mb c\uFFFD é\n");
    EXPECT_EQ(core::xml_escaped("<a b=\"c\">&"), "&#60;a b=&#34;c&#34;&#62;&#38;");
    EXPECT_EQ(core::csv_field("plain"), "plain");
    EXPECT_EQ(core::csv_field("a,\"b\""), "\"a,\"\"b\"\"\"");
    for (const std::string formula : {"=1+1", "+1", "-1", "@SUM(A1)", " =1"})
        EXPECT_EQ(core::csv_field(formula), '\'' + formula);
}

TEST(Wording, ClocksAndCounts) {
    EXPECT_EQ(core::clock_text(41.39), "0:41.3");
    EXPECT_EQ(core::clock_text(59.99), "0:59.9");
    EXPECT_EQ(core::clock_text(3723, 0), "1:02:03");
    EXPECT_EQ(core::clock_text(19.485, 3), "0:19.485");
    EXPECT_EQ(core::counted(1, {}), "1 move");
    EXPECT_EQ(core::counted(1234567, {}), "1,234,567 moves");
    EXPECT_EQ(core::with_commas(-1200), "-1,200");
}

} // namespace
} // namespace gridplay::test
