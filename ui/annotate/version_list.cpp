#include "ui/annotate/version_list.h"

#include "core/workflows/annotation.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QDateTime>
#include <QFrame>
#include <QHBoxLayout>
#include <QListWidget>
#include <QListWidgetItem>
#include <QShowEvent>
#include <QVBoxLayout>

namespace gynseg {

VersionList::VersionList(StudySession& session, MaskEditor& editor, ViewState& view)
    : m_session(session), m_editor(editor), m_view(view), m_list(new QListWidget),
      m_difference(newParagraph({}, "muted")),
      m_restore(newButton(tr("Restore"), tr("Make this version your mask; that can be undone"),
                          "restore"))
{
    m_list->setObjectName("versions");
    m_list->setAccessibleName(tr("Versions"));
    m_list->setToolTip(tr("Select one to see it against your mask, or two against each other"));
    m_list->setSelectionMode(QAbstractItemView::MultiSelection);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_difference->setObjectName("difference");
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_difference, 1);
    foot->addWidget(m_restore, 0, Qt::AlignBottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 6, 6);
    layout->addWidget(m_list, 1);
    layout->addLayout(foot);

    connect(&editor, &MaskEditor::structuresChanged, this, &VersionList::reload);
    connect(&editor, &MaskEditor::changed, this, &VersionList::describe);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &VersionList::compare);
    connect(m_restore, &QPushButton::clicked, this, [this] {
        m_editor.edit([id = m_older, version = m_selected.front()](const MaskHistory& history) {
            return restoreGesture(history, id, version);
        });
        m_list->clearSelection();
    });
    describe();
}

void VersionList::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        m_list->clearSelection();
}

void VersionList::reload()
{
    m_list->clearSelection();
    m_list->clear();
    const Read& read = m_editor.drawing().read;
    const int request = ++m_request;
    if (!isVisible() || read.entry.id == 0)
        return;
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), id = read.entry.id] {
            return versionsVisibleTo(*study, id, study->reader());
        },
        [this, request, structure = read.structure](const std::vector<VersionInfo>& versions) {
            if (request != m_request)
                return;
            for (const VersionInfo& version : versions) {
                if (version.structure != structure ||
                    version.isPrediction()) // which would sway the reader
                    continue;
                const QDateTime created =
                    QDateTime::fromString(version.created, Qt::ISODateWithMs).toLocalTime();
                const QString who = version.authorKind == "import"
                                        ? tr("Imported by %1").arg(version.author)
                                        : version.author;
                const QString remarks = remarksOn(version);
                auto* item = new QListWidgetItem(
                    tr("%1%2\n%3, %4 voxels")
                        .arg(who, remarks.isEmpty() ? QString() : " (" + remarks + ')',
                             created.toString("yyyy-MM-dd HH:mm"),
                             QString::number(version.voxels)));
                item->setData(Qt::UserRole, version.id);
                m_list->insertItem(0, item);
            }
            describe();
        },
        m_session.activity().errorHandler());
}

void VersionList::compare()
{
    const QList<QListWidgetItem*> items = m_list->selectedItems();
    if (items.size() > 2) {
        items.front()->setSelected(false);
        return;
    }
    std::set<Id> ids;
    for (const QListWidgetItem* item : items)
        ids.insert(item->data(Qt::UserRole).toLongLong());
    m_selected.clear();
    m_view.setOverlays(ViewState::Versions, {});
    describe();
    const int request = ++m_request;
    if (ids.empty())
        return;
    m_older = *ids.begin();
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), ids, grid = m_editor.history().mask().geometry] {
            std::pair<std::vector<MaskState>, std::vector<Overlay>> loaded;
            for (const Id id : ids) {
                const MaskState& state = loaded.first.emplace_back(loadState(*study, id));
                loaded.second.push_back({std::make_shared<Mask>(state.contentOn(grid)),
                                         id == *ids.begin() ? colours::prediction : colours::accent,
                                         true});
            }
            return loaded;
        },
        [this, request](auto loaded) {
            if (request != m_request)
                return;
            m_selected = std::move(loaded.first);
            m_view.setOverlays(ViewState::Versions, std::move(loaded.second));
            describe();
        },
        m_session.activity().errorHandler());
}

void VersionList::describe()
{
    m_restore->setEnabled(m_selected.size() == 1);
    if (m_selected.size() == 2)
        m_difference->setText(tr("From the older (orange) to the newer (blue): %1")
                                  .arg(changeBetween(m_selected[0], m_selected[1]).summary()));
    else if (m_selected.size() == 1)
        m_difference->setText(
            tr("From this version (dashed) to your mask: %1")
                .arg(changeBetween(m_selected[0], m_editor.history().state()).summary()));
    else
        m_difference->setText(m_list->count() > 0 ? tr("Select one or two to compare.")
                                                  : tr("Approving keeps a version here."));
}

} // namespace gynseg
