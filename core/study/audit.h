#pragma once

#include "core/study/study.h"

namespace gynseg {

/// Records who did what, and when. Call it inside the transaction that makes the change.
void audit(Study& study, const QString& action, const QJsonObject& detail);

/// A sentence on the first entry that was altered or removed; empty if the chain is whole.
QString auditChainFault(Study& study);

} // namespace gynseg
