otherwise: open model
