#include "app/ui/dialogs/awaited_paste.hpp"

#include "core/errors.hpp"
#include "core/text/decode.hpp"

namespace gridplay::ui {

std::optional<std::string> AwaitedPaste::take(std::size_t most) {
    if (!is_waiting() || bytes_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
        return std::nullopt;
    try {
        return std::string{trim(core::decode_text(std::exchange(bytes_, {}).get().substr(0, most)))};
    } catch (const Error&) {
        return "";
    }
}

} // namespace gridplay::ui
