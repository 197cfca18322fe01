// The `.slc` format is XML: each <Level Id="title"> of a <LevelCollection> has an <L> for each row.

#include "pack_entry.hpp"

#include <pugixml.hpp>

namespace sokoban {

std::vector<Level> read_slc_file(std::string_view text) {
    // The tree takes many times the text's memory.
    constexpr std::size_t longest_text = std::size_t{16} << 20;
    if (text.size() > longest_text) throw Error("an .slc pack may be at most 16 MiB");

    // Places are asked for in order, so each line is counted once.
    std::ptrdiff_t counted_to = 0;
    int line = 1;
    const auto line_at = [&](std::ptrdiff_t offset) {
        offset = std::clamp(offset, counted_to, std::ssize(text));
        line += static_cast<int>(std::count(text.begin() + counted_to, text.begin() + offset, '\n'));
        counted_to = offset;
        return line;
    };

    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
    if (!parsed)
        throw Error(concat("line ", line_at(parsed.offset), ": the XML is damaged: ", parsed.description()));

    std::vector<PackEntry> entries;
    for (const pugi::xml_node collection : document.child("SokobanLevels").children("LevelCollection")) {
        for (const pugi::xml_node level : collection.children("Level")) {
            PackEntry& entry =
                entries.emplace_back(PackEntry{.rows = {}, .title = trim(level.attribute("Id").value())});
            for (const pugi::xml_node row : level.children("L"))
                entry.add_row({row.child_value(), line_at(row.offset_debug())});
            if (entry.rows.empty()) entry.add_row({"", line_at(level.offset_debug())});
        }
    }
    if (entries.empty())
        throw Error("this is XML, but not an .slc pack: it has no SokobanLevels/LevelCollection/Level");
    return levels_from(entries);
}

} // namespace sokoban
