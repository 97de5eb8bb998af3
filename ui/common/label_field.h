#pragma once

#include "core/workflows/mask_files.h"

#include <QLineEdit>

class QFormLayout;

namespace gynseg {

/// Asks which labels of a mask file are tumour.
class LabelField : public QLineEdit {
    Q_OBJECT

public:
    static LabelField* addTo(QFormLayout* form);
    LabelChoice choice() const { return LabelChoice::parse(text()).value_or(LabelChoice()); }
};

} // namespace gynseg
