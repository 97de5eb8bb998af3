#include "ui/annotate/gesture_saver.h"

#include "core/base/error.h"

#include <QTimer>

namespace gynseg {

GestureSaver::GestureSaver(std::shared_ptr<Study> study, QString reader)
    : m_study(std::move(study)), m_reader(std::move(reader))
{
    m_pool.setMaxThreadCount(1);
    auto* retry = new QTimer(this);
    retry->setSingleShot(true);
    retry->setInterval(1000);
    connect(this, &GestureSaver::failed, retry, qOverload<>(&QTimer::start));
    connect(retry, &QTimer::timeout, this, [this] { m_pool.start([this] { writeAll(); }); });
}

GestureSaver::~GestureSaver()
{
    m_pool.waitForDone();
}

void GestureSaver::save(const Case& entry, Id startVersion, const Gesture& gesture)
{
    m_pool.start([this, entry, startVersion, gesture] {
        m_unwritten.try_emplace(entry.id, entry, startVersion)
            .first->second.gestures.push_back(gesture);
        writeAll();
    });
}

bool GestureSaver::flush()
{
    m_pool.start([this] { writeAll(); });
    m_pool.waitForDone();
    return m_unwritten.empty();
}

Drawing GestureSaver::drawingOf(const Case& entry)
{
    const auto unwritten = m_unwritten.find(entry.id);
    if (unwritten == m_unwritten.end())
        return loadDrawing(*m_study, entry, m_reader);
    Drawing drawing = loadDrawing(*m_study, unwritten->second.entry, m_reader);
    for (const Gesture& gesture : unwritten->second.gestures)
        drawing.history.apply(gesture);
    return drawing;
}

void GestureSaver::requireWritten(const Case& entry)
{
    writeAll();
    if (m_unwritten.contains(entry.id))
        throw Error(tr("your last strokes on case %1 are not saved yet. Try again once they are.")
                        .arg(entry.name));
}

void GestureSaver::writeAll()
{
    if (m_unwritten.empty())
        return;
    QString fault;
    std::erase_if(m_unwritten, [&](const auto& item) {
        const auto& [entry, startVersion, gestures] = item.second;
        try {
            appendGestures(*m_study, entry, m_reader, startVersion, gestures);
            return true;
        } catch (const std::exception& error) {
            fault = messageOf(error);
            return false;
        }
    });
    if (m_unwritten.empty())
        emit written();
    else
        emit failed(fault);
}

} // namespace gynseg
