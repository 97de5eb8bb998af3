#pragma once

#include "core/base/progress.h"
#include "core/render/document.h"
#include "core/study/study.h"

namespace gynseg {

struct ReportOptions {
    QStringList models;      ///< with neither these nor experiments, all that predict by themselves
    QStringList experiments; ///< each gets a section
    /// The clinical fields of the characteristics and the subgroups; empty for all that suit.
    QStringList fields;
    QString title;
};

/// Models of one modality share a section, in which they are compared. Predicts and measures what
/// is missing. As the name ends: html or pdf. It needs a QGuiApplication. Throws Error.
void saveReport(Study& study, const ReportOptions& options, const QString& path,
                const Progress& progress);

} // namespace gynseg
