#pragma once

#include "core/study/study.h"

#include <QSet>

namespace gynseg {

/// Records who did what, and when. Call it inside the transaction that makes the change.
void audit(Study& study, const QString& action, const QJsonObject& detail);

/// A sentence on the first entry that was altered or removed; empty if the chain is whole.
QString auditChainFault(Study& study);

struct AuditEntry {
    Id id = 0;
    QString created;
    QString who;
    QString action;
    QString detail; ///< JSON, with the values before and after
    QString chain;
};

/// The newest entries that hold every word of `search`, oldest first. A limit of 0 is none.
std::vector<AuditEntry> searchAudit(Study& study, const QString& search, int limit = 0);

/// Takes these patients' and cases' names, and what was said about them, out of the entries. A new
/// entry vouches for what is left of those. Call it inside a transaction.
void redactAudit(Study& study, const QSet<QString>& names, QJsonObject detail);

} // namespace gynseg
