#include "ui/shell/theme.h"

#include "core/base/files.h"
#include "ui/common/widgets.h"

#include <QApplication>

namespace gynseg {

void applyTheme()
{
    QApplication::setStyle("Fusion");
    QPalette palette(colours::raised, colours::window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, colours::muted.darker(150));
    }
    palette.setColor(QPalette::Base, colours::base);
    palette.setColor(QPalette::AlternateBase, colours::window);
    palette.setColor(QPalette::ToolTipBase, colours::raised);
    palette.setColor(QPalette::PlaceholderText, colours::muted);
    palette.setColor(QPalette::Highlight, QColor(0x2c, 0x55, 0x7a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, colours::accent);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/gynseg.svg"));
    qApp->setStyleSheet(readFile(":/theme.qss"));
}

} // namespace gynseg
