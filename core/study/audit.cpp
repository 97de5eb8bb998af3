#include "core/study/audit.h"

#include "core/base/error.h"

#include <QHash>
#include <QJsonValue>
#include <QStringList>
#include <QVariantList>
#include <algorithm>
#include <vector>

namespace gynseg {
namespace {

/// Kept apart from the trail, so that removing its last entries shows too.
constexpr auto headSetting = "audit_head";

QString digestOf(const QVariantList& content)
{
    return checksumOf(QVariant(content).toStringList().join('\n').toUtf8());
}

constexpr auto redaction = "erase entries";

QJsonObject redacted(QJsonObject detail, const QSet<QString>& names)
{
    if (names.contains(detail.value("case").toString()) ||
        names.contains(detail.value("patient").toString()))
        return {{"withdrawn", true}};
    for (const QString key : {"cases", "patients"}) {
        const QJsonValue value = detail.value(key);
        if (value.isObject()) {
            QJsonObject byName = value.toObject();
            for (const QString& name : names)
                byName.remove(name);
            detail[key] = byName;
        } else if (value.isString()) {
            QString list = ", " + value.toString() + ", ";
            for (const QString& name : names)
                list.replace(", " + name + ", ", ", ");
            detail[key] = list.mid(2, std::max<qsizetype>(0, list.size() - 4));
        }
    }
    return detail;
}

} // namespace

void audit(Study& study, const QString& action, const QJsonObject& detail)
{
    const QString who =
        study.reader() == currentUser() ? currentUser() : currentUser() + " as " + study.reader();
    const QVariantList content{timestamp(), who, action, toJsonText(detail), newUuid()};
    const QString digest = digestOf(content);
    const QString chain = digestOf({study.setting(headSetting).toString(), digest});
    study.database().run("INSERT INTO audit (created, who, action, detail, salt, digest, chain) "
                         "VALUES (?, ?, ?, ?, ?, ?, ?)",
                         content + QVariantList{digest, chain});
    study.setSetting(headSetting, chain);
}

QString auditChainFault(Study& study)
{
    const std::vector<Database::Row> rows =
        study.database().rows("SELECT created, who, action, detail, salt, digest, chain, id, "
                              "(SELECT value FROM settings WHERE key = ?) FROM audit ORDER BY id",
                              {headSetting});
    QHash<QString, QString> vouched;
    for (const auto& row : rows) {
        const QJsonObject digests =
            row[2] == redaction ? fromJsonText(row[3].toString()).value("redacted").toObject()
                                : QJsonObject();
        for (const QString& id : digests.keys())
            vouched[id] = digests[id].toString();
    }
    QString chain;
    QString head;
    for (const auto& row : rows) {
        chain = digestOf({chain, row[5]});
        head = row[8].toString();
        const QString expected = row[2] == redaction
                                     ? row[5].toString()
                                     : vouched.value(row[7].toString(), row[5].toString());
        if (chain != row[6].toString() || digestOf(row.first(5)) != expected)
            return Text::tr("the audit trail was altered at entry %1.").arg(row[7].toString());
    }

    if (chain != (chain.isEmpty() ? study.setting(headSetting).toString() : head))
        return Text::tr("the last entries of the audit trail were removed.");
    return {};
}

std::vector<AuditEntry> searchAudit(Study& study, const QString& search, int limit)
{
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<AuditEntry> entries;
    study.database().scan(
        "SELECT id, created, who, action, detail, chain FROM audit ORDER BY id DESC", {},
        [&](const Database::Cursor& row) {
            if (limit > 0 && std::ssize(entries) == limit)
                return;
            AuditEntry entry{row.number(0), row.text(1), row.text(2),
                             row.text(3),   row.text(4), row.text(5)};
            const QString text =
                entry.created + ' ' + entry.who + ' ' + entry.action + ' ' + entry.detail;
            if (std::ranges::all_of(words, [&](const QString& word) {
                    return text.contains(word, Qt::CaseInsensitive);
                }))
                entries.push_back(std::move(entry));
        });
    std::ranges::reverse(entries);
    return entries;
}

void redactAudit(Study& study, const QSet<QString>& names, QJsonObject detail)
{
    QJsonObject digests;
    for (Database::Row row :
         study.database().rows("SELECT created, who, action, detail, salt, id FROM audit")) {
        const QJsonObject before = fromJsonText(row[3].toString());
        const QJsonObject after = redacted(before, names);
        if (after == before)
            continue;
        // Without its salt, the old digest tells nothing of the old content.
        row[3] = toJsonText(after);
        row[4] = newUuid();
        study.database().run("UPDATE audit SET detail = ?, salt = ? WHERE id = ?", row.last(3));
        digests[row[5].toString()] = digestOf(row.first(5));
    }
    detail["redacted"] = digests;
    audit(study, redaction, detail);
}

} // namespace gynseg
