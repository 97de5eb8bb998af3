#include "app/cli/console.h"

#include "core/base/error.h"

#include <QJsonDocument>
#include <cstdio>
#include <iostream>
#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <io.h>
#endif

namespace gynseg {
namespace {

/// A name from a file must not be able to drive the terminal.
std::string printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != '\n')
            c = ' ';
    }
    return text.toStdString();
}

} // namespace

Console::Console(std::stop_token stop)
    : m_progress{[this](const Progress::Update& update) { showProgress(update); }, std::move(stop)},
      m_terminal(isatty(fileno(stderr)) != 0)
{
}

void Console::showProgress(const Progress::Update& update)
{
    if (m_sinceDrawn.seconds() < (m_terminal ? 0.1 : m_barShown ? 10 : 2))
        return;
    constexpr int width = 24;
    const int filled = std::clamp(static_cast<int>(update.fraction * width), 0, width);
    const QString line = QString("[%1] %2% %3")
                             .arg(QString(filled, '#').leftJustified(width, '-'))
                             .arg(static_cast<int>(update.fraction * 100), 3)
                             .arg(update.description());
    std::cerr << (m_terminal ? "\r\033[K" : "") << printable(line) << (m_terminal ? "" : "\n");
    m_barShown = true;
    m_sinceDrawn = {};
}

void Console::clearBar()
{
    if (m_terminal && std::exchange(m_barShown, false))
        std::cerr << "\r\033[K";
}

void Console::warn(const QString& text)
{
    clearBar();
    std::cerr << printable(text) << '\n';
}

void Console::confirm(const QString& question)
{
    if (!m_terminal || json || isatty(fileno(stdin)) == 0)
        return;
    std::cerr << printable(question) << " [y/N] ";
    std::string answer;
    std::getline(std::cin, answer);
    if (!QStringList{"y", "yes"}.contains(QString::fromStdString(answer), Qt::CaseInsensitive) ||
        m_progress.stop.stop_requested())
        throw Cancelled();
}

void Console::notes(const QStringList& notes)
{
    for (const QString& note : notes)
        warn(Text::tr("Note: %1").arg(note));
}

QJsonArray Console::remarks(const QString& form, const std::vector<Remark>& remarks)
{
    QJsonArray list;
    for (const auto& [path, reason] : remarks) {
        warn(form.arg(path, reason));
        list.append(QJsonObject{{"path", path}, {"reason", reason}});
    }
    return list;
}

void Console::result(const QJsonValue& value, const QString& text)
{
    clearBar();
    std::cout << (json ? value.toJson().trimmed().toStdString() : printable(text)) << '\n'
              << std::flush;
}

QString formatTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i];
        lines << line.replace('\n', ' ');
    }
    return lines.join('\n');
}

QString formatNumber(const std::optional<double>& value, int decimals)
{
    return value ? QString::number(*value, 'f', decimals) : "-";
}

QJsonArray toJson(const Vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

QJsonValue toJson(const std::optional<double>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

} // namespace gynseg
