#include "core/study/groupings.h"

#include "core/base/error.h"
#include "core/study/audit.h"

#include <QJsonValue>
#include <QStringList>
#include <vector>

namespace gynseg {
namespace {

constexpr auto groupingsSetting = "groupings";

void requireSound(Study& study, const Grouping& grouping)
{
    const auto valuesOf = [&](const QString& field) {
        QStringList values;
        for (const auto& row : study.database().rows(
                 "SELECT DISTINCT value FROM fields WHERE name = ? ORDER BY value", {field}))
            values << row[0].toString();
        return values;
    };
    if (grouping.name.trimmed().isEmpty() || !valuesOf(grouping.name).isEmpty())
        throw Error(
            Text::tr("a grouping needs a name that no imported field has. Choose another."));
    const QStringList values = valuesOf(grouping.field);
    if (values.isEmpty())
        throw Error(
            Text::tr("no case has the imported field '%1'. 'gynseg cases' lists the fields.")
                .arg(grouping.field));
    for (const QString& value : grouping.groups.keys()) {
        if (!values.contains(value))
            throw Error(Text::tr("no case has '%1' as its %2. Use some of: %3.")
                            .arg(value, grouping.field, values.mid(0, 20).join(", ")));
    }
}

} // namespace

std::vector<Grouping> listGroupings(Study& study)
{
    std::vector<Grouping> groupings;
    const QJsonObject all = fromJsonText(study.setting(groupingsSetting).toString());
    for (const QString& name : all.keys()) {
        Grouping& grouping = groupings.emplace_back(name, all[name]["field"].toString());
        const QJsonObject groups = all[name]["groups"].toObject();
        for (const QString& value : groups.keys())
            grouping.groups[value] = groups[value].toString();
    }
    return groupings;
}

void saveGrouping(Study& study, const Grouping& grouping)
{
    study.write([&] {
        QJsonObject all = fromJsonText(study.setting(groupingsSetting).toString());
        const QJsonValue before = all.take(grouping.name);
        if (!grouping.groups.isEmpty()) {
            requireSound(study, grouping);
            QJsonObject groups;
            for (const auto& [value, group] : grouping.groups.asKeyValueRange())
                groups[value] = group;
            all[grouping.name] = QJsonObject{{"field", grouping.field}, {"groups", groups}};
        } else if (before.isUndefined()) {
            throw Error(Text::tr("the study has no grouping '%1'. Give it groups to make one.")
                            .arg(grouping.name));
        }
        study.setSetting(groupingsSetting, toJsonText(all));
        audit(study, "regroup",
              {{"name", grouping.name}, {"before", before}, {"after", all.value(grouping.name)}});
    });
}

} // namespace gynseg
