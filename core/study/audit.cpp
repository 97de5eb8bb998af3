#include "core/study/audit.h"

#include "core/base/error.h"

namespace gynseg {
namespace {

/// Kept apart from the trail, so that removing its last entries shows too.
constexpr auto headSetting = "audit_head";

QString digestOf(const QVariantList& content)
{
    return checksumOf(QVariant(content).toStringList().join('\n').toUtf8());
}

} // namespace

void audit(Study& study, const QString& action, const QJsonObject& detail)
{
    const QVariantList content{timestamp(), currentUser(), action, toJsonText(detail), newUuid()};
    const QString digest = digestOf(content);
    const QString chain = digestOf({study.setting(headSetting).toString(), digest});
    study.database().run("INSERT INTO audit (created, who, action, detail, salt, digest, chain) "
                         "VALUES (?, ?, ?, ?, ?, ?, ?)",
                         content + QVariantList{digest, chain});
    study.setSetting(headSetting, chain);
}

QString auditChainFault(Study& study)
{
    QString chain;
    QString head;
    for (const auto& row :
         study.database().rows("SELECT created, who, action, detail, salt, chain, id, "
                               "(SELECT value FROM settings WHERE key = ?) FROM audit ORDER BY id",
                               {headSetting})) {
        chain = digestOf({chain, digestOf(row.first(5))});
        head = row[7].toString();
        if (chain != row[5].toString())
            return Text::tr("the audit trail was altered at entry %1.").arg(row[6].toString());
    }
    if (chain != (chain.isEmpty() ? study.setting(headSetting).toString() : head))
        return Text::tr("the last entries of the audit trail were removed.");
    return {};
}

} // namespace gynseg
