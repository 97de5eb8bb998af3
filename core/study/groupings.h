#pragma once

#include "core/study/study.h"

namespace gynseg {

/// A clinical field that is derived from another, such as low and high grade from the histology.
/// Every case that has the one has the other.
struct Grouping {
    QString name;
    QString field;
    QMap<QString, QString> groups; ///< by value; a value that is not listed stands for itself

    QString groupOf(const QString& value) const { return groups.value(value, value); }
};

std::vector<Grouping> listGroupings(Study& study);

/// Replaces one of the same name; without groups, it removes that. Throws Error if the name is that
/// of an imported field, or if no case has the field or one of the values.
void saveGrouping(Study& study, const Grouping& grouping);

} // namespace gynseg
