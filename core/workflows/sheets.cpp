#include "core/workflows/sheets.h"

namespace gynseg {

Sheet sheetOf(const std::vector<Case>& cases)
{
    const QStringList fields = fieldNamesOf(cases);
    Sheet sheet{
        QVariant(QStringList{"case", "patient", "split", "status", "sequences", "unit"} + fields)
            .toList()};
    for (const Case& entry : cases) {
        sheet.append({entry.name, entry.patient, splitName(entry.split), entry.maskStatus(),
                      entry.mainSequences().join(", "), entry.grid().unit()});
        for (const QString& field : fields)
            sheet.back() << entry.fields[field];
    }
    return sheet;
}

Sheet sheetOf(const Evaluation& evaluation)
{
    Sheet sheet{{"case", "patient"}};
    for (const Metric& metric : allMetrics())
        sheet.front() << metric.key;
    sheet.front() << "unit";
    for (const auto& [predicted, scores] : evaluation.cases) {
        sheet.append({predicted.entry.name, predicted.entry.patient});
        for (const Metric& metric : allMetrics())
            sheet.back() << orNull(scores.*metric.value);
        sheet.back() << scores.unit;
    }
    return sheet;
}

Sheet sheetOf(const Agreement& agreement)
{
    Sheet sheet{{"feature", "n", "unit", "icc", "icc_low", "icc_high", "pearson", "pearson_low",
                 "pearson_high"}};
    for (const FeatureAgreement& one : agreement.features) {
        sheet.append({one.feature.key(), qint64(one.cases), agreement.unit});
        for (const auto& estimate : {one.icc, one.pearson})
            sheet.back() << (estimate ? QVariantList{estimate->value, orNull(estimate->low),
                                                     orNull(estimate->high)}
                                      : QVariantList(3));
    }
    return sheet;
}

} // namespace gynseg
