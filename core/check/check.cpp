#include "core/check/check.hpp"

#include "core/check/trial.hpp"
#include "core/plugin/loader.hpp"

namespace gridplay::core {

namespace {

using Outcome = CheckResult::Outcome;

constexpr std::size_t most_deals_passed_on = 64;

std::vector<Check> all_checks() {
    std::vector<Check> checks = rule_checks();
    for (const std::vector<Check>& more :
         {picture_checks(), solver_checks(), winning_checks(), teaching_checks()})
        checks.insert(checks.end(), more.begin(), more.end());
    return checks;
}

/// The child's lines begin with '@' for where it has got to, and '=' for a deal that it passes on. Its last
/// begins with the outcome's number.
CheckResult run_in_child(const Path& file, const Check& check, double seconds,
                         std::vector<std::string>& deals) {
    std::vector<std::string> words{"check", file, std::string{check.name}};
    words.insert(words.end(), deals.begin(), deals.end());
    Child child{helper_command(words)};
    CheckResult result{std::string{check.name}, Outcome::failed};
    while (const std::optional<std::string> line = child.next_line(seconds)) {
        if (line->starts_with('@')) {
            result.reproduction = line->substr(1);
            continue;
        }
        if (line->starts_with('=')) {
            if (deals.size() < most_deals_passed_on) deals.push_back(line->substr(1));
            continue;
        }
        const auto outcome = static_cast<Outcome>(line->front() - '0');
        return {result.name, outcome, line->substr(1), outcome == Outcome::failed ? result.reproduction : ""};
    }
    result.detail = "the plugin " + child.fate();
    return result;
}

} // namespace

void report_on_check(const Path& file, std::string_view name, std::span<const std::string> deals) {
    const auto end = [](Outcome outcome, std::string_view detail) {
        report_to_parent(concat(static_cast<int>(outcome), detail));
    };
    try {
        const PuzzlePtr puzzle = load_plugin(file);
        Trial trial{*puzzle};
        for (std::string_view deal : deals) {
            const std::string flags{take_until(deal, '\t')};
            trial.known_deals[flags] = deal;
        }
        for (const Check& check : all_checks()) {
            if (check.name == name) check.run(trial);
        }
        if (!trial.has_examined_anything()) throw NotApplicable{"it found nothing to examine"};
        end(trial.warning.empty() ? Outcome::passed : Outcome::warned,
            trial.warning.empty() ? trial.remark : trial.warning);
    } catch (const NotApplicable& reason) {
        end(Outcome::skipped, reason.what());
    } catch (const std::exception& error) {
        end(Outcome::failed, error.what());
    }
}

bool check_plugin(const Path& file, double seconds, const std::function<void(const CheckResult&)>& report) {
    const std::optional<std::string> fault = probe({file}).front();
    report({"it loads", fault ? Outcome::failed : Outcome::passed, fault.value_or("")});
    if (fault) return false;
    bool sound = true;
    std::vector<std::string> deals;
    for (const Check& check : all_checks()) {
        const CheckResult result = run_in_child(file, check, seconds, deals);
        sound = sound && result.outcome != Outcome::failed;
        report(result);
    }
    return sound;
}

} // namespace gridplay::core
