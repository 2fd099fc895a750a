import { createContext, useContext } from 'react';
import type { Company } from '../content/settings-query';

export const CompanyContext = createContext<Company>({});

export const useCompany = () => useContext(CompanyContext);
