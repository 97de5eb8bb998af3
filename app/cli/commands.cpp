#include "app/cli/commands.h"

#include "core/workflows/removal.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace gynseg {

Command::Command(CLI::App& parent, Console& console, const std::string& name,
                 const std::string& help)
    : m_app(parent.add_subcommand(name, help)), m_console(console)
{
    m_app->add_flag("--json", console.json, "Print the result as JSON");
}

CLI::Option* Command::option(const std::string& name, QString& value, const std::string& help)
{
    const auto store = [&value](const std::string& text) { value = QString::fromStdString(text); };
    return m_app->add_option_function<std::string>(name, store, help)
        ->default_str(value.toStdString())
        ->required(!name.starts_with('-'));
}

CLI::Option* Command::option(const std::string& name, QStringList& values, const std::string& help)
{
    const auto store = [&values](const CLI::results_t& texts) {
        for (const std::string& text : texts)
            values << QString::fromStdString(text);
        return true;
    };
    CLI::Option* added = m_app->add_option(name, CLI::callback_t(store), help)->take_all();
    return name.starts_with('-') ? added : added->expected(1, -1)->allow_extra_args()->required();
}

CLI::Option* Command::option(const std::string& name, bool& flag, const std::string& help)
{
    return m_app->add_flag(name, flag, help);
}

void Command::seedOption(std::uint64_t& seed)
{
    option<std::uint64_t>("--seed", seed, "Seed of everything random", 0, 0xffff'ffff)
        ->capture_default_str();
}

void Command::labelOption(LabelChoice& choice)
{
    const auto store = [&choice](const std::string& text) {
        choice = LabelChoice::parse(QString::fromStdString(text));
    };
    m_app->add_option_function<std::string>(
        "--label", store,
        "The labels that are tumour: numbers or names with commas between, or 'all'");
}

std::function<void(const Sheet&)> Command::csvOption(bool* overwrite)
{
    auto& path = keep<QString>();
    if (!overwrite)
        overwrite = &keep<bool>();
    option("--csv", path, "Also save the table as this CSV file");
    option("--overwrite", *overwrite, "Replace files that exist");
    return [&path, overwrite](const Sheet& sheet) {
        requireNewFile(path, *overwrite);
        if (!path.isEmpty())
            writeCsv(path, sheet);
    };
}

PacsServer& Command::serverOptions()
{
    auto& server = keep<PacsServer>();
    option("--host", server.host, "The PACS's address")->required();
    option("--port", server.port, "Its DICOM port", 1, 65535)->capture_default_str();
    option("--called-ae", server.calledTitle, "Its AE title");
    option("--calling-ae", server.callingTitle, "The AE title that it knows gynseg by");
    return server;
}

QString& Command::study()
{
    auto& folder = keep<QString>();
    option("STUDY", folder, "The study's folder");
    m_folder = &folder;
    return folder;
}

void Command::runs(std::function<void()> action)
{
    m_app->callback(
        [action = std::move(action), kept = m_kept, folder = m_folder, &console = m_console] {
            const auto changed = [&] {
                return folder ? QFileInfo(*folder + "/study.sqlite").lastModified() : QDateTime();
            };
            const QDateTime before = changed();
            action();
            try {
                if (changed() != before)
                    keepUp(*Study::open(*folder));
            } catch (const std::exception& error) { // the command itself has succeeded
                console.notes({Text::tr("no snapshot was taken: %1").arg(messageOf(error))});
            }
        });
}

CLI::App& addGroup(CLI::App& app, const std::string& name, const std::string& help)
{
    return *app.add_subcommand(name, help)->require_subcommand(1);
}

void requireNewFile(const QString& path, bool overwrite)
{
    if (QFile::exists(path) && !overwrite)
        throw Error(
            Text::tr("'%1' exists already. Choose another name, or overwrite it.").arg(path));
}

} // namespace gynseg
