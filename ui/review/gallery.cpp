#include "ui/review/gallery.h"

#include "core/workflows/case_pictures.h"
#include "core/workflows/result_tables.h"

#include <QImage>
#include <QListWidgetItem>
#include <QModelIndex>
#include <QPainter>
#include <QPixmap>
#include <QSize>

namespace gynseg {

namespace {

constexpr int side = 200;

QImage thumbnailOf(Study& study, const std::vector<PredictedCase>& predictions)
{
    // Twice as fine, for dense screens.
    QImage all(2 * side * static_cast<int>(predictions.size()), 2 * side, QImage::Format_RGB32);
    all.fill(Qt::black);
    QPainter painter(&all);
    for (const PredictedCase& predicted : predictions) {
        const QImage picture = pictureOf(study, predicted, 2 * side);
        painter.drawImage(side - picture.width() / 2, side - picture.height() / 2, picture);
        painter.translate(2 * side, 0);
    }
    return all;
}

QString figureOf(const ReviewItem& item)
{
    return item.scores ? Gallery::tr("Dice %1").arg(numberText(item.scores->dice, 2))
                       : Gallery::tr("uncertainty %1").arg(numberText(item.uncertainty, 2));
}

} // namespace

Gallery::Gallery(StudySession& session) : m_session(session)
{
    setObjectName("gallery");
    setAccessibleName(tr("Gallery"));
    setToolTip(tr("Solid: ground truth. Dashed: prediction. Double-click a case to review it"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    connect(this, &QListWidget::activated, this, [this](const QModelIndex& index) {
        emit caseChosen(m_items.at(index.row()).predicted.entry.id);
    });
}

void Gallery::setCases(std::shared_ptr<const Reviewed> reviewed, std::vector<ReviewItem> items)
{
    m_pool.clear();
    m_asked.clear();
    ++m_generation;
    m_reviewed = std::move(reviewed);
    m_items = std::move(items);
    clear();
    setIconSize({m_reviewed->choice.beside ? 2 * side : side, side});
    setGridSize(iconSize() + QSize(16, 34));
    QPixmap blank(iconSize());
    blank.fill(Qt::black);
    for (const ReviewItem& one : m_items) {
        const auto other = m_reviewed->beside.find(one.predicted.entry.id);
        new QListWidgetItem(
            blank,
            one.predicted.entry.name + "  ·  " + figureOf(one) +
                (other == m_reviewed->beside.end() ? QString() : " | " + figureOf(other->second)),
            this);
    }
}

void Gallery::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    for (int row = 0; row < count(); ++row) {
        if (!visualItemRect(item(row)).intersects(viewport()->rect()) ||
            !m_asked.insert(row).second)
            continue;
        std::vector predictions{m_items[row].predicted};
        if (const auto other = m_reviewed->beside.find(predictions.front().entry.id);
            other != m_reviewed->beside.end())
            predictions.push_back(other->second.predicted);
        inBackground(
            m_pool, this,
            [study = m_session.study(), predictions] { return thumbnailOf(*study, predictions); },
            [this, row, generation = m_generation](const QImage& picture) {
                if (generation == m_generation)
                    item(row)->setIcon(QPixmap::fromImage(picture));
            },
            m_session.activity().errorHandler());
    }
}

} // namespace gynseg
