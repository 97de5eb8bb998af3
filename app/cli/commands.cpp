#include "app/cli/commands.h"

namespace gynseg {

Command::Command(CLI::App& parent, Console& console, const std::string& name,
                 const std::string& help)
    : m_app(parent.add_subcommand(name, help))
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
        const auto parsed = LabelChoice::parse(QString::fromStdString(text));
        if (!parsed)
            throw CLI::ValidationError("--label", "give numbers such as 1,3, or 'all'");
        choice = *parsed;
    };
    m_app->add_option_function<std::string>("--label", store,
                                            "The labels that are tumour: such as 1,3, or 'all'");
}

QString& Command::study()
{
    auto& folder = keep<QString>();
    option("STUDY", folder, "The study's folder");
    return folder;
}

void Command::runs(std::function<void()> action)
{
    m_app->callback([action = std::move(action), kept = m_kept] { action(); });
}

CLI::App& addGroup(CLI::App& app, const std::string& name, const std::string& help)
{
    return *app.add_subcommand(name, help)->require_subcommand(1);
}

} // namespace gynseg
