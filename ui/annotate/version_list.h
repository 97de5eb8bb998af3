#pragma once

#include "ui/annotate/mask_editor.h"

#include <QHideEvent>
#include <QShowEvent>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace gynseg {

/// The approved and imported versions of the structure being drawn. One that is selected is shown
/// against the reader's mask, and two against each other.
class VersionList : public QWidget {
    Q_OBJECT

public:
    VersionList(StudySession& session, MaskEditor& editor, ViewState& view);

    void reload();

protected:
    void showEvent(QShowEvent* /*event*/) override { reload(); }
    void hideEvent(QHideEvent* event) override;

private:
    void compare();
    void describe();

    StudySession& m_session;
    MaskEditor& m_editor;
    ViewState& m_view;
    QListWidget* m_list;
    QLabel* m_difference;
    QPushButton* m_restore;
    std::vector<MaskState> m_selected; ///< the older first
    Id m_older = 0;
    int m_request = 0;
};

} // namespace gynseg
