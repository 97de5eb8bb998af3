#pragma once

#include "core/study/cases.h"
#include "ui/annotate/mask_editor.h"

#include <QAction>
#include <QFrame>
#include <QLabel>

namespace gynseg {

/// Shows a model's mask of a case that has none, and offers it as the starting point. It has the
/// next cases' suggestions computed ahead.
class SuggestionBar : public QFrame {
    Q_OBJECT
public:
    SuggestionBar(StudySession& session, MaskEditor& editor, ViewState& view);

private:
    /// Null if none is to draw first.
    const Model* model() const;
    bool wanted(const Case& entry) const;
    void offer();
    void withdraw();
    void computeAhead();
    void accept();

    StudySession& m_session;
    MaskEditor& m_editor;
    ViewState& m_view;
    QLabel* m_text;
    QList<QAction*> m_actions;
    Id m_shown = 0; ///< a prediction
    std::set<Id> m_declined;
    std::set<std::pair<Id, Id>> m_asked; ///< models and cases
    bool m_computing = false;
};

} // namespace gynseg
