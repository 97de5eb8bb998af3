#pragma once

#include "core/workflows/case_loading.h"

namespace gynseg {

/// Where an import writes. The study is made when the first case is ready, and not before.
class ImportTarget {
public:
    struct Ready {
        const PlannedCase* planned = nullptr;
        LoadedCase loaded;
    };
    struct Outcome {
        Id caseId = 0; ///< 0 if it was refused
        bool changed = false;
        QString name;
        QString refusal;
    };

    ImportTarget(QString folder, const ImportPlan& plan) : m_folder(std::move(folder)), m_plan(plan)
    {
    }

    /// Writes the case's image files and frees them. Any thread may call it. Throws Error if the
    /// case contradicts the study.
    void storeImages(const PlannedCase& planned, LoadedCase& loaded);
    /// Commits the cases' rows in one transaction, with one outcome a case.
    std::vector<Outcome> commit(const std::vector<Ready>& cases);

private:
    Outcome storeRows(const PlannedCase& planned, const LoadedCase& loaded);
    std::optional<Case> knownCase(const PlannedCase& planned, const LoadedCase& loaded);
    QString caseKey(const PlannedCase& planned, const LoadedCase& loaded) const;
    QString patientKey(const PlannedCase& planned, const LoadedCase& loaded) const;

    QString m_folder;
    const ImportPlan& m_plan;
    std::mutex m_opening;
    std::shared_ptr<Study> m_study;
    std::unique_ptr<IdentityStore> m_identity;
    QMultiHash<QString, QString> m_holders; ///< of record numbers, when the import began
};

/// A case that contradicts the study. Unlike other errors while storing, it costs only that case.
class CaseRefused : public Error {
public:
    using Error::Error;
};

} // namespace gynseg
