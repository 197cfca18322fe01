#pragma once

#include <nlohmann/json.hpp>

namespace gridplay::cli {

using Json = nlohmann::ordered_json;

/// One line. It is all ASCII, so that no control character or broken byte from a plugin reaches a terminal.
inline std::string json_line(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

} // namespace gridplay::cli
