#include "ui/common/label_field.h"

#include "ui/common/widgets.h"

#include <QRegularExpressionValidator>

namespace gynseg {

LabelField* LabelField::addTo(QFormLayout* form)
{
    auto* field = new LabelField;
    field->setPlaceholderText(tr("the mask's only label"));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("all|[0-9,]*"), field));
    return addField(form, tr("Tumour labels"), field,
                    tr("For masks with several labels: such as 1,3, or all"), "labels");
}

} // namespace gynseg
