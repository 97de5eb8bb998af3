#include "app/cli/table_output.h"

#include "core/workflows/case_selection.h"

namespace gynseg {

QJsonArray rowsOf(const Sheet& sheet)
{
    QJsonArray rows;
    for (const QVariantList& cells : sheet.mid(1)) {
        QJsonObject row;
        for (qsizetype i = 0; i < cells.size(); ++i)
            row[sheet.front()[i].toString()] = QJsonValue::fromVariant(cells[i]);
        rows.append(row);
    }
    return rows;
}

void printTables(Console& console, const ResultTables& results, QJsonObject json)
{
    QStringList parts;
    for (const ResultTable& table : results.tables) {
        if (console.json)
            json[table.key] = rowsOf(table.data);
        else
            parts << table.title + '\n' +
                         (table.text.size() > 1 ? formatTable(table.text) : Text::tr("None."));
    }
    json["notes"] = QJsonArray::fromStringList(results.notes);
    console.result(json, parts.join("\n\n"));
    console.notes(results.notes);
}

void runsTables(Command& command, Console& console, const QString& folder,
                const std::function<ResultTables(Study&)>& make)
{
    auto& out = command.keep<QString>();
    auto& overwrite = command.keep<bool>();
    command.option("--out", out, "Also save the tables as CSV files in this folder");
    command.option("--overwrite", overwrite, "Replace tables saved before");
    command.runs([&, make] {
        const ResultTables results = make(*Study::open(folder));
        if (!out.isEmpty())
            saveTables(results, out, overwrite);
        printTables(console, results);
    });
}

std::function<std::vector<Case>(Study&)> addCaseOption(Command& command, const QString& usual,
                                                       Standing worst)
{
    auto& selection = command.keep(usual);
    command
        .option(
            "--cases", selection,
            "all, train, validation, test, view:NAME, where:QUERY, or names with commas between")
        ->required(usual.isEmpty());
    return [&selection, worst](Study& study) { return selectCases(study, selection, worst); };
}

} // namespace gynseg
