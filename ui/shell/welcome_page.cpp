#include "ui/shell/welcome_page.h"

#include "ui/common/preferences.h"
#include "ui/common/widgets.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace gynseg {

WelcomePage::WelcomePage(const QList<QAction*>& starts)
{
    auto* layout = new QVBoxLayout(this);
    const auto add = [layout](QWidget* part) { layout->addWidget(part, 0, Qt::AlignHCenter); };
    layout->setSpacing(12);
    layout->addStretch(2);
    add(newLabel("gynseg", "title"));
    add(newLabel(tr("Tumour segmentation studies, from scanner files to scores")));
    layout->addSpacing(16);
    for (QAction* action : starts) {
        QPushButton* button = newButton(action->text(), action->toolTip(), "");
        button->setMinimumSize(260, 38);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        add(button);
    }
    add(newLabel(tr("Or drop a study here, or the images to start one with."), "muted"));
    if (const QStringList recent = recentStudies(); !recent.isEmpty()) {
        layout->addSpacing(16);
        add(newLabel(tr("Recent studies"), "heading"));
        for (const QString& folder : recent) {
            QPushButton* button =
                newButton(fontMetrics().elidedText(folder, Qt::ElideMiddle, 520).replace("&", "&&"),
                          tr("Open this study"), "recentStudy");
            button->setProperty("role", "link");
            connect(button, &QPushButton::clicked, this,
                    [this, folder] { emit studyWanted(folder); });
            add(button);
        }
    }
    layout->addStretch(3);
    add(newLabel(tr("For research only. Not a medical device."), "muted"));
}

QStringList WelcomePage::recentStudies()
{
    return preference("recentStudies").toStringList();
}

void WelcomePage::noteOpened(const QString& folder)
{
    QStringList recent = QStringList{folder} + recentStudies();
    recent.removeDuplicates();
    setPreference("recentStudies", recent.mid(0, 6));
}

} // namespace gynseg
