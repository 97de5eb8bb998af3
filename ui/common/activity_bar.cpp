#include "ui/common/activity_bar.h"

#include "core/protocol/stopwatch.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace gynseg {
namespace {

QFrame* newRow(const char* tone)
{
    auto* row = new QFrame;
    row->setProperty("tone", tone);
    (new QHBoxLayout(row))->setContentsMargins(12, 6, 12, 6);
    return row;
}

void showDetails(QWidget* parent, const QStringList& details)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ActivityBar::tr("Details"));
    auto* text = new QPlainTextEdit(details.join("\n\n"));
    text->setReadOnly(true);
    (new QVBoxLayout(dialog))->addWidget(text);
    dialog->resize(820, 420);
    dialog->show();
}

} // namespace

ActivityBar::ActivityBar(QWidget* parent) : QWidget(parent), m_rows(new QVBoxLayout(this))
{
    m_rows->setContentsMargins({});
    m_rows->setSpacing(1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

std::pair<QPointer<QWidget>, Progress> ActivityBar::addTask(QObject* context, const QString& title)
{
    QFrame* row = newRow("task");
    QLabel* label = newLabel(title);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setFixedWidth(260);
    bar->setAccessibleName(title);
    QPushButton* cancel = newButton(tr("Cancel"), tr("Stop this task"), "cancelTask");
    for (QWidget* part : std::initializer_list<QWidget*>{label, bar, cancel})
        row->layout()->addWidget(part);
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_rows->addWidget(row);

    const std::stop_source stop;
    connect(cancel, &QPushButton::clicked, row, [stop, cancel] {
        stop.request_stop();
        cancel->setEnabled(false);
    });
    connect(row, &QObject::destroyed, [stop] { stop.request_stop(); });
    connect(context, &QObject::destroyed, row, &QObject::deleteLater);
    const auto show = [=, guard = QPointer<QObject>(row),
                       since = std::make_shared<Stopwatch>()](const Progress::Update& update) {
        if (since->seconds() < 0.05)
            return;
        *since = {};
        onWindowThread(guard, [=] {
            label->setText(title + ": " + update.description());
            bar->setRange(0, 1000);
            bar->setValue(qRound(update.fraction * 1000));
        });
    };
    return {row, {show, stop.get_token()}};
}

void ActivityBar::showMessage(const QString& message, const QStringList& details)
{
    display(message, details, false);
}

void ActivityBar::showError(const QString& message)
{
    if (!message.isEmpty())
        display(tr("Problem: %1").arg(message), {}, true);
}

OnFailure ActivityBar::errorHandler()
{
    return [this](const QString& message) { showError(message); };
}

void ActivityBar::clearMessage()
{
    if (m_message) {
        m_message->setParent(nullptr);
        std::exchange(m_message, nullptr)->deleteLater();
    }
}

void ActivityBar::display(const QString& message, const QStringList& details, bool error)
{
    clearMessage();
    m_message = newRow(error ? "error" : "message");
    QLabel* label = newParagraph(message);
    label->setObjectName(error ? "errorText" : "messageText");
    label->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_message->layout()->addWidget(label);
    if (!details.isEmpty()) {
        QPushButton* more =
            newButton(tr("Details (%1)").arg(details.size()), tr("Show the full list"), "details");
        connect(more, &QPushButton::clicked, this, [this, details] { showDetails(this, details); });
        m_message->layout()->addWidget(more);
    }
    QPushButton* dismiss = newButton(tr("Dismiss"), tr("Hide this message"), "dismiss");
    connect(dismiss, &QPushButton::clicked, this, &ActivityBar::clearMessage);
    m_message->layout()->addWidget(dismiss);
    m_rows->insertWidget(0, m_message);
}

} // namespace gynseg
