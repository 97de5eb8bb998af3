#include "ui/shell/shortcut_sheet.h"

#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QTableWidget>

namespace gynseg {
namespace {

constexpr int columns = 3; ///< of actions, each with its keys beside it

} // namespace

ShortcutSheet::ShortcutSheet(QWidget& window)
    : QDialog(&window), m_shortcuts(window), m_table(new QTableWidget(0, 2 * columns)),
      m_remark(newLabel({}, "muted"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys"));
    resize(1120, 630);
    styleTable(m_table);
    m_table->setObjectName("shortcuts");
    m_table->setAccessibleName(tr("Keys"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->hide();
    for (int column = 0; column < 2 * columns; ++column)
        m_table->horizontalHeader()->setSectionResizeMode(
            column, column % 2 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
    m_remark->setObjectName("remark");

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(newParagraph(
        tr("Wheel: slice.   Right-drag or Ctrl+wheel: zoom.   Middle-drag or Shift+drag: pan.   "
           "Shift+move: crosshair.   Double click: maximise.   Ctrl+drag: erase.")));
    layout->addWidget(m_table, 1);
    layout->addLayout(newEditors());
    connect(m_table, &QTableWidget::currentCellChanged, this, &ShortcutSheet::showKeys);
    list();
    m_table->setCurrentCell(0, 1);
}

QLayout* ShortcutSheet::newEditors()
{
    auto* row = new QHBoxLayout;
    row->addWidget(newLabel(tr("Keys")));
    for (QKeySequenceEdit*& key : m_keys) {
        key = new QKeySequenceEdit;
        key->setObjectName(&key == m_keys.data() ? "firstKey" : "secondKey");
        key->setToolTip(tr("Select an action, click here and press its new key"));
        key->setAccessibleName(tr("Keys"));
        key->setMaximumSequenceLength(1);
        key->setClearButtonEnabled(true);
        key->setFixedWidth(140);
        row->addWidget(key);
        connect(key, &QKeySequenceEdit::keySequenceChanged, this, &ShortcutSheet::assign,
                Qt::QueuedConnection);
    }
    row->addWidget(m_remark, 1);
    row->addWidget(newLabel(tr("Reset to")));
    const auto addPreset = [&](const QString& text, const char* name, Shortcuts::Preset preset) {
        QPushButton* button = newButton(text, tr("Give every action its key of this set"), name);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, preset] {
            m_shortcuts.use(preset);
            list();
        });
    };
    addPreset("3D Slicer", "slicerKeys", Shortcuts::Preset::Slicer);
    addPreset("ITK-SNAP", "itkSnapKeys", Shortcuts::Preset::ItkSnap);
    QPushButton* close = newPrimaryButton(tr("Close"), tr("Close (Esc)"), "accept");
    row->addSpacing(12);
    row->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    return row;
}

void ShortcutSheet::list()
{
    const std::vector<Shortcuts::Entry> entries = m_shortcuts.entries();
    const int rows = static_cast<int>(entries.size() + columns - 1) / columns;
    m_table->setRowCount(rows);
    for (int i = 0; std::cmp_less(i, entries.size()); ++i) {
        const auto& [name, text, keys, page] = entries[i];
        const auto put = [&](int side, const QString& shown) {
            auto* item = new QTableWidgetItem(shown);
            item->setData(Qt::UserRole, name);
            item->setData(Qt::UserRole + 1, QVariant::fromValue(keys));
            m_table->setItem(i % rows, i / rows * 2 + side, item);
            return item;
        };
        QTableWidgetItem* key =
            put(0, QKeySequence::listToString(keys, QKeySequence::NativeText).replace("; ", "  "));
        key->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        key->setForeground(colours::accent);
        put(1, text);
    }
    showKeys();
}

void ShortcutSheet::showKeys()
{
    const QTableWidgetItem* item = m_table->currentItem();
    const auto keys =
        item ? item->data(Qt::UserRole + 1).value<QList<QKeySequence>>() : QList<QKeySequence>();
    for (int i = 0; i < 2; ++i) {
        const QSignalBlocker quiet(m_keys[i]);
        m_keys[i]->setKeySequence(keys.value(i));
        m_keys[i]->setEnabled(item != nullptr);
    }
    m_remark->setText(item ? QString() : tr("Select an action to change its keys."));
}

void ShortcutSheet::assign()
{
    const QTableWidgetItem* item = m_table->currentItem();
    if (!item)
        return;
    QList<QKeySequence> keys;
    for (const QKeySequenceEdit* edit : m_keys) {
        if (!edit->keySequence().isEmpty() && !keys.contains(edit->keySequence()))
            keys << edit->keySequence();
    }
    if (keys == item->data(Qt::UserRole + 1).value<QList<QKeySequence>>())
        return;
    const QStringList robbed = m_shortcuts.assign(item->data(Qt::UserRole).toString(), keys);
    list();
    if (!robbed.isEmpty())
        m_remark->setText(tr("Taken from: %1").arg(robbed.join(", ")));
}

} // namespace gynseg
