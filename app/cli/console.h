#pragma once

#include "core/base/progress.h"
#include "core/protocol/stopwatch.h"
#include "core/workflows/import_plan.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStringList>

namespace gynseg {

/// Results go to standard output; progress and warnings go to standard error.
class Console {
public:
    explicit Console(std::stop_token stop);
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    bool json = false; ///< the user asked for --json

    /// Draws a bar on a terminal, and elsewhere a line now and then.
    const Progress& progress() const { return m_progress; }
    void warn(const QString& text);
    void notes(const QStringList& notes);
    /// Asks a person at a terminal, and throws Cancelled unless they agree. Scripts are not asked.
    void confirm(const QString& question);

    /// Warns of each, in the form "... %1 ... %2", and returns them as JSON.
    QJsonArray remarks(const QString& form, const std::vector<Remark>& remarks);

    /// Prints `value` with --json, and otherwise `text`.
    void result(const QJsonValue& value, const QString& text);

private:
    void showProgress(const Progress::Update& update);
    void clearBar();

    Progress m_progress;
    bool m_terminal;
    bool m_barShown = false;
    Stopwatch m_sinceDrawn;
};

/// Aligned columns; the first row is the header.
QString formatTable(const QList<QStringList>& rows);
QString formatNumber(const std::optional<double>& value, int decimals = 3);
QJsonArray toJson(const Vec3& vector);
QJsonValue toJson(const std::optional<double>& value);

} // namespace gynseg
