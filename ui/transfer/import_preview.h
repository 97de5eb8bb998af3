#pragma once

#include "core/workflows/import.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QTableWidget;

namespace gynseg {

/// Shows what an import found, with thumbnails, and writes the user's corrections into the plan.
class ImportPreview : public QDialog {
    Q_OBJECT

public:
    ImportPreview(QWidget* parent, std::shared_ptr<ImportPlan> plan);
    ~ImportPreview() override { m_thumbnailStop.request_stop(); }

    ImportOptions options() const;

private:
    QLayout* newSettings();
    void listCases();
    void showCase();
    void addSeriesRow(std::size_t index);
    void loadThumbnails();

    std::shared_ptr<ImportPlan> m_plan;
    QListWidget* m_cases;
    QTableWidget* m_series;
    QLabel* m_doubts;
    QCheckBox* m_doppler;
    QCheckBox* m_splitScreen;
    std::stop_source m_thumbnailStop;
};

} // namespace gynseg
