#include "app/cli/table_output.h"
#include "core/study/cohort.h"
#include "core/study/groupings.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/characteristics.h"
#include "core/workflows/cohort_checks.h"
#include "core/workflows/provenance.h"
#include "core/workflows/reader_tables.h"
#include "core/workflows/sheets.h"

namespace gynseg {

namespace {

void addViewOptions(Command& command, CohortView& view)
{
    command.option("--where", view.query,
                   "Words to find, and conditions such as age>60 or set=train|test");
    command.option("--sort", view.sort, "The column to sort by");
    command.option("--descending", view.descending, "Sort from high to low");
}

void addList(CLI::App& group, Console& console)
{
    Command command(group, console, "list", "List cases with their status and clinical fields");
    auto& folder = command.study();
    auto& given = command.keep<CohortView>();
    auto& name = command.keep<QString>();
    addViewOptions(command, given);
    command.option("--view", name, "Begin with this saved view");
    const auto saveCsv = command.csvOption();
    command.runs([&, saveCsv] {
        const auto study = Study::open(folder);
        CohortView view = name.isEmpty() ? CohortView() : viewNamed(*study, name);
        view.query += ' ' + given.query;
        if (!given.sort.isEmpty())
            view = {view.query, given.sort, given.descending};
        const Cohort cohort = Cohort::load(*study);
        const Sheet sheet = sheetOf(cohort, cohort.rowsIn(view));
        saveCsv(sheet);
        if (console.json)
            return console.result(QJsonObject{{"cases", rowsOf(sheet)}}, {});
        QList<QStringList> table;
        for (const QVariantList& row : sheet)
            table << QVariant(row).toStringList();
        console.result({}, formatTable(table));
    });
}

void addViews(CLI::App& group, Console& console)
{
    Command command(group, console, "views", "List, save or remove views of the cohort");
    auto& folder = command.study();
    auto& view = command.keep<CohortView>();
    auto& saved = command.keep<QString>();
    auto& removed = command.keep<QString>();
    command.option("--save", saved, "Save these options under this name");
    command.option("--remove", removed, "Remove the view of this name");
    addViewOptions(command, view);
    command.runs([&] {
        const auto study = Study::open(folder);
        if (!saved.isEmpty()) {
            Cohort::load(*study).rowsIn(view);
            saveView(*study, saved, view);
        }
        if (!removed.isEmpty()) {
            viewNamed(*study, removed);
            saveView(*study, removed, {});
        }
        Sheet sheet{{"view", "where", "sort", "descending"}};
        for (const auto& [name, one] : savedViews(*study).asKeyValueRange())
            sheet.append({name, one.query, one.sort, one.descending});
        printTables(console, {{plainTable("views", Text::tr("Saved views"), {}, sheet)}});
    });
}

void addGroupings(CLI::App& group, Console& console)
{
    Command command(group, console, "group",
                    "List, save or remove fields that regroup the values of another");
    auto& folder = command.study();
    auto& grouping = command.keep<Grouping>();
    auto& pairs = command.keep<QStringList>();
    auto& removed = command.keep<QString>();
    CLI::Option* name = command.option("--name", grouping.name, "The new field");
    name->needs(
        command.option("--field", grouping.field, "The field that it regroups")->needs(name));
    name->needs(
        command.option("--map", pairs, "VALUE=GROUP; repeat it for each value")->needs(name));
    command.option("--remove", removed, "Remove the grouping of this name");
    command.runs([&] {
        const auto study = Study::open(folder);
        for (const QString& pair : pairs) {
            if (!pair.contains('='))
                throw Error(Text::tr("'%1' names no group. Write it like G1=low.").arg(pair));
            grouping.groups[pair.section('=', 0, -2).trimmed()] = pair.section('=', -1).trimmed();
        }
        if (!pairs.isEmpty())
            saveGrouping(*study, grouping);
        if (!removed.isEmpty())
            saveGrouping(*study, {removed});
        Sheet sheet{{"name", "field", "value", "group"}};
        for (const Grouping& one : listGroupings(*study)) {
            for (const auto& [value, label] : one.groups.asKeyValueRange())
                sheet.append({one.name, one.field, value, label});
        }
        printTables(console, {{plainTable("groupings", Text::tr("Groupings"), {}, sheet)}});
    });
}

void addStanding(CLI::App& group, Console& console, bool exclude)
{
    Command command(group, console, exclude ? "exclude" : "include",
                    exclude ? "Leave cases out of reading, training, scores and exports"
                            : "Take excluded cases back in");
    auto& folder = command.study();
    const auto select = addCaseOption(command, {}, Standing::Excluded);
    auto& reason = command.keep<QString>();
    if (exclude)
        command.option("--reason", reason, "Why; the report's flow chart counts by it")->required();
    command.runs([&, select, exclude] {
        const auto study = Study::open(folder);
        const int changed = setStanding(*study, idsOf(select(*study)),
                                        exclude ? Standing::Excluded : Standing::Included, reason);
        console.result(QJsonObject{{"changed", changed}},
                       Text::tr("Cases changed: %1.").arg(changed));
    });
}

void addTables(CLI::App& group, Console& console)
{
    Command status(group, console, "status",
                   "Count the cases at each stage, and each reader's reads");
    runsTables(status, console, status.study(), [](Study& study) {
        return ResultTables{{progressOf(Cohort::load(study)), readerProgress(study)}};
    });
    Command check(group, console, "check",
                  "Find missing sequences, odd geometry, empty masks and shared images");
    runsTables(check, console, check.study(),
               [](Study& study) { return ResultTables{{checkCohort(study)}}; });
    Command readers(group, console, "readers", "Print the readers' progress, agreement and effort");
    runsTables(readers, console, readers.study(),
               [&](Study& study) { return readerTables(study, console.progress()); });

    Command table(group, console, "characteristics", "Compare the patients of the sets");
    auto& folder = table.study();
    const auto select = addCaseOption(table, "all");
    auto& fields = table.keep<QStringList>();
    table.option("--field", fields,
                 "A clinical field; repeat it for each. By default, all that suit");
    runsTables(table, console, folder, [&fields, select](Study& study) {
        return characteristicsOf(select(study), fields);
    });
}

void addAudit(CLI::App& app, Console& console)
{
    Command command(app, console, "audit", "Search or export the audit trail");
    auto& folder = command.study();
    auto& search = command.keep<QString>();
    auto& last = command.keep(0);
    command.option("--search", search, "Words that an entry has to hold");
    command.option("--last", last, "Only this many of the newest", 1, 1'000'000'000);
    const auto saveCsv = command.csvOption();
    command.runs([&, saveCsv] {
        const ResultTable table = auditTable(*Study::open(folder), search, last);
        saveCsv(table.data);
        printTables(console, {{table}});
    });
}

} // namespace

void addCoordinatorCommands(CLI::App& app, Console& console)
{
    CLI::App& group = addGroup(app, "cohort", "Filter, check, exclude and describe the cases");
    addList(group, console);
    addViews(group, console);
    addGroupings(group, console);
    addStanding(group, console, true);
    addStanding(group, console, false);
    addTables(group, console);
    addAudit(app, console);
}

} // namespace gynseg
