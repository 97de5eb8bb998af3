#pragma once

#include "core/study/patients.h"

#include <QMap>

namespace gynseg {

/// Which cases a coordinator looks at, and in what order.
struct CohortView {
    /// Words to find in any column, and conditions such as `age>60` or `set=train|validation`, with
    /// double quotes around those that hold spaces.
    QString query;
    QString sort; ///< a column's name; empty for the order of import
    bool descending = false;
};

/// Every case outside the bin, with its status and clinical fields. It is held column by column,
/// each distinct value once, so that 100,000 cases load, sort and filter at once.
struct Cohort {
    enum Fixed {
        Name,
        Patient,
        Set,
        Status,
        Modality,
        Sequences,
        Readers,
        Reason,
        Number,
        FirstField
    };

    /// Whether the column's values are words that `term` translates.
    static bool isTerm(int column) { return column == Set || column == Status; }

    struct Column {
        QString name;
        QStringList values{QString()};
        std::vector<int> codes; ///< for each case, its value's index

        const QString& at(std::size_t row) const { return values[codes[row]]; }
    };

    std::vector<Id> ids;
    std::vector<Column> columns;

    /// It reads through connections of its own, and so waits for no other thread.
    static Cohort load(const Study& study);

    /// Throws Error if there is no such column.
    const Column& column(const QString& name) const;
    /// Numbers sort as numbers, and missing values last. Throws Error for a column that is unknown.
    std::vector<int> rowsIn(const CohortView& view) const;
};

/// The values of the status column, in the order in which a case passes through them. Stored in
/// views and typed, so never translated.
const QStringList& statusNames();

/// That column's value for a case with reads that are not settled; empty for any other.
QString statusOfReads(Study& study, Id caseId);

QMap<QString, CohortView> savedViews(Study& study);
/// Replaces the view of this name or, without one, removes that.
void saveView(Study& study, const QString& name, const std::optional<CohortView>& view);

} // namespace gynseg
