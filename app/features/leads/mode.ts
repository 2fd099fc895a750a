import { createContext, useContext } from 'react';

/** Whether `LEADS=store`. Otherwise the forms send nothing. */
export const StoresLeadsContext = createContext(false);

export const useStoresLeads = () => useContext(StoresLeadsContext);
