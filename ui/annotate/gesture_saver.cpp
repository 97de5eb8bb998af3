#include "ui/annotate/gesture_saver.h"

#include "core/base/error.h"

#include <QMetaObject>

namespace gynseg {

GestureSaver::GestureSaver(std::shared_ptr<Study> study, QString reader)
    : m_study(std::move(study)), m_reader(std::move(reader))
{
    m_pool.setMaxThreadCount(1);
    auto* retry = new QTimer(this);
    for (QTimer* timer : {retry, &m_patience}) {
        timer->setSingleShot(true);
        timer->setInterval(1000);
    }
    connect(this, &GestureSaver::failed, retry, qOverload<>(&QTimer::start));
    connect(retry, &QTimer::timeout, this, [this] { m_pool.start([this] { writeAll(); }); });
    connect(&m_patience, &QTimer::timeout, this,
            [this] { emit failed(tr("the study is busy or slow to answer.")); });
}

GestureSaver::~GestureSaver()
{
    m_pool.waitForDone();
}

void GestureSaver::save(const Read& read, const Gesture& gesture)
{
    if (m_untried++ == 0)
        m_patience.start();
    m_pool.start([this, read, gesture] {
        m_unwritten.try_emplace({read.entry.id, read.structure, read.round}, read)
            .first->second.gestures.push_back(gesture);
        writeAll();
        QMetaObject::invokeMethod(
            this,
            [this] {
                m_patience.stop();
                if (--m_untried > 0)
                    m_patience.start();
            },
            Qt::QueuedConnection);
    });
}

bool GestureSaver::flush()
{
    m_pool.start([this] { writeAll(); });
    m_pool.waitForDone();
    return m_unwritten.empty();
}

std::vector<Drawing> GestureSaver::drawingsOf(const Case& entry)
{
    QStringList structures = structuresOf(*m_study, entry.id);
    for (const auto& [key, unwritten] : m_unwritten) {
        if (unwritten.read.entry.id == entry.id && !structures.contains(unwritten.read.structure))
            structures << unwritten.read.structure;
    }
    std::vector<Drawing> drawings;
    for (const QString& structure : structures) {
        Drawing& drawing = drawings.emplace_back(loadDrawing(*m_study, entry, m_reader, structure));
        const auto found = m_unwritten.find({entry.id, structure, drawing.read.round});
        if (found == m_unwritten.end())
            continue;
        if (!drawing.begun) { // the ground truth may have changed since the reader started from it
            drawing.read.startVersion = found->second.read.startVersion;
            drawing.history = MaskHistory(drawing.read.entry.grid(),
                                          loadState(*m_study, drawing.read.startVersion));
        }
        drawing.hasDraft = true;
        for (const Gesture& gesture : found->second.gestures)
            drawing.history.apply(gesture.moved(found->second.read.entry.grid(), entry.grid()));
    }
    return drawings;
}

void GestureSaver::requireWritten(Id caseId)
{
    writeAll();
    for (const auto& [key, unwritten] : m_unwritten) {
        if (caseId == 0 || unwritten.read.entry.id == caseId)
            throw Error(
                tr("your last strokes on case %1 are not saved yet. Try again once they are.")
                    .arg(unwritten.read.entry.name));
    }
}

void GestureSaver::writeAll()
{
    if (m_unwritten.empty())
        return;
    QString fault;
    std::erase_if(m_unwritten, [&](const auto& item) {
        try {
            appendGestures(*m_study, item.second.read, item.second.gestures);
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
