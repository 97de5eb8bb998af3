#pragma once

#include "app/cli/console.h"
#include "core/formats/csv_writer.h"
#include "core/pacs/client.h"
#include "core/workflows/mask_files.h"

#include <CLI/CLI.hpp>

namespace gynseg {

/// Declares one subcommand's arguments, which live as long as the parser does.
class Command {
public:
    Command(CLI::App& parent, Console& console, const std::string& name, const std::string& help);

    /// A name without dashes is a required positional argument.
    CLI::Option* option(const std::string& name, QString& value, const std::string& help);
    CLI::Option* option(const std::string& name, QStringList& values, const std::string& help);
    CLI::Option* option(const std::string& name, bool& flag, const std::string& help);
    template <typename Number>
    CLI::Option* option(const std::string& name, Number& value, const std::string& help, Number low,
                        Number high)
    {
        return m_app->add_option(name, value, help)->check(CLI::Range(low, high));
    }
    /// Numbers with commas between.
    template <std::size_t count>
    CLI::Option* option(const std::string& name, std::array<double, count>& values,
                        const std::string& help)
    {
        return m_app->add_option(name, values, help)->delimiter(',')->check(CLI::Range(-1e3, 1e3));
    }
    /// For an option of another form.
    CLI::App& parser() { return *m_app; }
    void seedOption(std::uint64_t& seed);
    void labelOption(LabelChoice& choice);
    /// Returns what saves a table, if the user asked for that. Sets `overwrite` if there is one.
    std::function<void(const Sheet&)> csvOption(bool* overwrite = nullptr);
    PacsServer& serverOptions();
    /// The STUDY argument.
    QString& study();

    template <typename T>
    T& keep(T initial = {})
    {
        const auto value = std::make_shared<T>(std::move(initial));
        m_kept.push_back(value);
        return *value;
    }

    /// Call it last. A command that changed its study is followed by that study's upkeep.
    void runs(std::function<void()> action);

private:
    CLI::App* m_app;
    Console& m_console;
    const QString* m_folder = nullptr;
    std::vector<std::shared_ptr<void>> m_kept;
};

/// Throws Error if the file exists and may not be replaced.
void requireNewFile(const QString& path, bool overwrite);

CLI::App& addGroup(CLI::App& app, const std::string& name, const std::string& help);

void addImportCommands(CLI::App& app, Console& console);
void addExportCommands(CLI::App& app, Console& console);
void addCohortCommands(CLI::App& app, Console& console);
void addCoordinatorCommands(CLI::App& app, Console& console);
void addReadCommands(CLI::App& app, Console& console);
void addReviewCommands(CLI::App& app, Console& console);
void addMaskCommands(CLI::App& app, Console& console);
void addWorklistCommands(CLI::App& app, Console& console);
void addModelCommands(CLI::App& app, Console& console);
void addAssistCommands(CLI::App& app, Console& console);
void addUpkeepCommands(CLI::App& app, Console& console);
void addJobCommands(CLI::App& app, Console& console);
void addScoreCommands(CLI::App& app, Console& console);
void addFeatureCommands(CLI::App& app, Console& console);

} // namespace gynseg
