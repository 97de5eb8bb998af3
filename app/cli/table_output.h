#pragma once

#include "app/cli/commands.h"
#include "core/study/cases.h"
#include "core/workflows/result_tables.h"

#include <algorithm>

namespace gynseg {

QJsonArray rowsOf(const Sheet& sheet);

/// Prints the tables, with --json as members of `json` under their keys, and then the notes.
void printTables(Console& console, const ResultTables& results, QJsonObject json = {});

/// Ends a command that prints tables of a study, and saves them with --out.
void runsTables(Command& command, Console& console, const QString& folder,
                const std::function<ResultTables(Study&)>& make);

/// Adds --cases, and returns what selects them. Without `usual`, it is required.
std::function<std::vector<Case>(Study&)> addCaseOption(Command& command, const QString& usual = {},
                                                       Standing worst = Standing::Included);

/// Adds an option that takes one of these names, which are in the order of the enumeration.
template <typename Choice, std::size_t count>
CLI::Option* addChoice(Command& command, const std::string& name, Choice& choice,
                       const std::array<const char*, count>& names, const std::string& help)
{
    const auto store = [&choice, names](const std::string& text) {
        choice = static_cast<Choice>(std::ranges::find(names, text) - names.begin());
    };
    return command.parser()
        .add_option_function<std::string>(name, store, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())))
        ->default_str(names[static_cast<int>(choice)]);
}

} // namespace gynseg
