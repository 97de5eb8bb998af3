#pragma once

#include "ui/common/study_session.h"

#include <QSplitter>

namespace gynseg {

class AnnotationView;
class CaseList;

/// The list of cases beside the one that is open. It comes back as the reader left it.
class CasesPage : public QSplitter {
    Q_OBJECT

public:
    CasesPage(StudySession& session, QWidget* parent);
    ~CasesPage() override;

    /// The case that was open when the reader left this study, or 0.
    static Id lastCaseIn(const QString& folder);

    void open(Id caseId);
    /// Waits for the writes. False if some stroke could not be saved.
    bool flush();

private:
    void restore();
    void remember();

    QString m_key; ///< of this study's preferences
    CaseList* m_list;
    AnnotationView* m_annotation;
    QSplitter* m_side;
    QVariantMap m_remembered;
};

} // namespace gynseg
