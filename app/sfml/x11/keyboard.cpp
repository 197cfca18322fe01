#include "app/sfml/x11/xlib.hpp"

namespace gridplay::sfml {

namespace {

constexpr const char* no_input_method = "@im=none";

/// XMODIFIERS, as the desktop set it.
std::string desktops_input_method;

std::optional<Key> logical_key(KeySym symbol) {
    switch (symbol) {
    case XK_Up:
    case XK_KP_Up: return Key::up;
    case XK_Down:
    case XK_KP_Down: return Key::down;
    case XK_Left:
    case XK_KP_Left: return Key::left;
    case XK_Right:
    case XK_KP_Right: return Key::right;
    case XK_Return:
    case XK_KP_Enter: return Key::enter;
    case XK_space: return Key::space;
    case XK_BackSpace: return Key::backspace;
    case XK_Delete:
    case XK_KP_Delete: return Key::erase;
    case XK_Home:
    case XK_KP_Home: return Key::home;
    case XK_End:
    case XK_KP_End: return Key::end;
    case XK_Page_Up:
    case XK_KP_Page_Up: return Key::page_up;
    case XK_Page_Down:
    case XK_KP_Page_Down: return Key::page_down;
    default: return std::nullopt;
    }
}

/// The key's own plain character, or under a layout that has none there, the one that it has in English.
char plain_character(const XKeyEvent& key) {
    const KeySym own = XkbKeycodeToKeysym(connection(), static_cast<KeyCode>(key.keycode),
                                          XkbGroupForCoreState(key.state), 0);
    if (own > ' ' && own <= '~') return static_cast<char>(own);
    struct Row {
        unsigned first_code;
        std::string_view characters;
    };
    for (const Row row :
         {Row{10, "1234567890-="}, Row{24, "qwertyuiop"}, Row{38, "asdfghjkl"}, Row{52, "zxcvbnm,"}}) {
        if (key.keycode - row.first_code < row.characters.size())
            return row.characters[key.keycode - row.first_code];
    }
    return 0;
}

/// Empty unless it is one of the keys that the host keeps for itself.
std::string shortcut_for(const XKeyEvent& key, KeySym symbol) {
    const std::uint32_t modifiers = modifiers_in(key.state);
    const std::string shift = (modifiers & GP_SHIFT) != 0 ? "Shift+" : "";
    const bool alt = (modifiers & GP_ALT) != 0;
    const bool control = (modifiers & GP_CONTROL) != 0;
    if (const std::optional<Key> logical = logical_key(symbol);
        logical && *logical <= Key::right && alt != control)
        return concat(alt ? "Alt+" : "Ctrl+",
                      std::array{"↑", "↓", "←", "→"}[static_cast<std::size_t>(*logical) - GP_KEY_UP]);
    if (alt) return "";
    if (symbol == XK_Escape) return "Esc";
    if (symbol == XK_Tab || symbol == XK_ISO_Left_Tab) return shift + "Tab";
    if (symbol >= XK_F1 && symbol <= XK_F12) return concat(shift, 'F', symbol - XK_F1 + 1);
    if (!control) return "";
    const char character = plain_character(key);
    if (symbol == XK_plus || symbol == XK_KP_Add || character == '=') return "Ctrl++";
    if (symbol == XK_KP_Subtract) return "Ctrl+-";
    if (symbol == XK_0 || symbol == XK_KP_0) return "Ctrl+0";
    // Greek has a semicolon on the key that English has Q on.
    if (character == ';' && key.keycode == 24) return "Ctrl+Q";
    return character == 0 ? "" : concat("Ctrl+", is_letter(character) ? shift : "", to_upper(character));
}

} // namespace

std::uint32_t modifiers_in(unsigned state) {
    const auto flag = [state](unsigned mask, std::uint32_t modifier) {
        return (state & mask) != 0 ? modifier : 0;
    };
    return flag(ShiftMask, GP_SHIFT) | flag(ControlMask, GP_CONTROL) | flag(Mod1Mask, GP_ALT);
}

void hide_input_method_from_sfml() {
    const char* named = std::getenv("XMODIFIERS");
    desktops_input_method = named != nullptr ? named : "";
    setenv("XMODIFIERS", no_input_method, 1);
    XSetLocaleModifiers("");
}

Keyboard::Keyboard(::Window window) : window_(window) {
    open_method(desktops_input_method);
    if (method_ == nullptr) open_method(no_input_method);
    // A held key then gives presses with no releases between.
    XkbSetDetectableAutoRepeat(connection(), True, nullptr);
}

void Keyboard::open_method(const std::string& modifiers) {
    XSetLocaleModifiers(modifiers.c_str());
    method_ = XOpenIM(connection(), nullptr, nullptr, nullptr);
    XSetLocaleModifiers("");
    if (method_ == nullptr) return;
    // When the method stops, Xlib frees it and its context, and tells of that only here.
    const auto forget = [](XIM /*method*/, XPointer self, XPointer /*unused*/) {
        auto& keyboard = *reinterpret_cast<Keyboard*>(self);
        keyboard.method_ = nullptr;
        keyboard.context_ = nullptr;
        keyboard.method_has_stopped_ = true;
    };
    XIMCallback on_stop{reinterpret_cast<XPointer>(this), forget};
    XSetIMValues(method_, XNDestroyCallback, &on_stop, nullptr);
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window_,
                         nullptr);
}

void Keyboard::replace_stopped_method() {
    if (!std::exchange(method_has_stopped_, false)) return;
    open_method(no_input_method);
    set_focus(true);
}

Keyboard::~Keyboard() {
    if (context_ != nullptr) XDestroyIC(context_);
    if (method_ != nullptr) XCloseIM(method_);
}

void Keyboard::set_focus(bool focused) {
    held_.clear();
    if (context_ != nullptr) focused ? XSetICFocus(context_) : XUnsetICFocus(context_);
}

void Keyboard::press(XKeyEvent& key, std::vector<ui::Input>& inputs) {
    std::array<char, 256> bytes{};
    KeySym symbol = NoSymbol;
    int found = 0;
    const int length = context_ != nullptr
                           ? Xutf8LookupString(context_, &key, bytes.data(), bytes.size(), &symbol, &found)
                           : XLookupString(&key, bytes.data(), bytes.size(), &symbol, nullptr);
    ui::Input input{.event = {.modifiers = modifiers_in(key.state)},
                    .repeats = !held_.insert(key.keycode).second};
    input.shortcut = shortcut_for(key, symbol);
    if (!input.shortcut.empty()) {
        input.kind = ui::Input::Kind::shortcut;
        return inputs.push_back(input);
    }
    // Those belong to the desktop.
    if ((key.state & (ControlMask | Mod1Mask | Mod4Mask)) != 0) return;
    if (const std::optional<Key> logical = logical_key(symbol)) {
        input.event.kind = Event::Kind::key;
        input.event.code = static_cast<std::uint32_t>(*logical);
        return inputs.push_back(input);
    }
    input.event.kind = Event::Kind::character;
    input.latin_letter = plain_character(key);
    for (std::string_view text{bytes.data(), found == XBufferOverflow ? 0 : static_cast<std::size_t>(length)};
         !text.empty();) {
        input.event.code = core::take_code_point(text);
        if (input.event.code > ' ' && input.event.code != 0x7F) inputs.push_back(input);
    }
}

} // namespace gridplay::sfml
